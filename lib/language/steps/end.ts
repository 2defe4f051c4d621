import { step } from "../kind";

export const end = step(
  "end",
  {},
  {
    label: "It ends",
    only: "injury",
    instant: true,
    words: () => "it ends",
    run(_, { scene, injury, by }) {
      if (injury) scene.heal(injury, by);
    },
  },
);
