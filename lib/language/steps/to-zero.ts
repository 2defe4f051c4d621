import { flag } from "../fields";
import { step } from "../kind";

export const toZero = step(
  "toZero",
  { stable: flag("Stable: no death saves") },
  {
    label: "A drop to 0 HP",
    words: ({ stable }) => `drop to 0 HP${stable ? ", stable" : ""}`,
    run({ stable }, { scene, cause }) {
      scene.tell("harm", "Your HP drop to 0", { outcome: "to-zero" });
      if (stable) scene.tell("info", "You are stable: no death saves", { outcome: "stable" });
      scene.takeHp(cause, Infinity);
    },
  },
);
