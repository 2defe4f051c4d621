import { step } from "../kind";

export const loseAction = step(
  "loseAction",
  {},
  {
    label: "Losing the action, and reactions",
    only: "injury",
    words: () => "lose it",
    run(_, { scene }) {
      scene.stopAct();
      scene.afflict("action-lost", { outcome: "action-lost" });
    },
  },
);
