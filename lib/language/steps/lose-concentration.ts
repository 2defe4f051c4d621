import { step } from "../kind";

export const loseConcentration = step(
  "loseConcentration",
  {},
  {
    label: "Losing concentration",
    only: "injury",
    words: () => "lose concentration",
    run(_, { scene }) {
      scene.stopAct();
      scene.tell("harm", "Your concentration ends");
    },
  },
);
