import { flag, number } from "../fields";
import { effect } from "../kind";

export const capSpeed = effect(
  "capSpeed",
  { feet: number("Feet", 5, 0, 120), unaided: flag("Only without a cane or crutch") },
  {
    label: "A top speed",
    words: ({ feet, unaided }) =>
      `walking speed ${feet ? "at most " : ""}${feet} ft${unaided ? " without a crutch" : ""}`,
    occasion: () => "move",
    unaided: ({ unaided }) => unaided,
    apply({ feet }, { speed }) {
      speed.atMost = Math.min(speed.atMost, feet);
    },
  },
);
