import { flag } from "../fields";
import { step } from "../kind";

export const staunch = step(
  "staunch",
  { reopen: flag("The opposite: it bleeds again") },
  {
    label: "Staunching it",
    only: "injury",
    words: ({ reopen }) => (reopen ? "bleed again" : "it is staunched"),
    run({ reopen }, { scene, injury, cause }) {
      if (!injury) return;
      injury.staunched = !reopen || undefined;
      if (reopen) scene.tell("harm", `${cause} is bleeding again`);
      else scene.tell("cure", `${cause} staunched`, { detail: "Not healed: it may reopen." });
    },
  },
);
