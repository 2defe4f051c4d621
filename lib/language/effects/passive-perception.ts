import { effect } from "../kind";

export const passivePerception = effect(
  "passivePerception",
  {},
  {
    label: "Passive Perception −5",
    words: () => "passive Perception −5",
    apply(_, status) {
      status.passivePerception = -5;
    },
  },
);
