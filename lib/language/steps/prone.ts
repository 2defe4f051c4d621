import { step } from "../kind";

export const prone = step(
  "prone",
  {},
  {
    label: "Falling prone",
    instant: true,
    words: () => "prone",
    isMoot: (_, { scene }) => scene.event.notes.some(({ outcome }) => outcome === "prone"),
    run: (_, { scene, cause }) => scene.tell("harm", "You fall prone", { detail: cause, outcome: "prone" }),
  },
);
