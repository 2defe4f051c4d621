import { injury } from "../fields";
import { step } from "../kind";

export const become = step(
  "become",
  { injury: injury("It becomes") },
  {
    label: "Becoming another injury",
    only: "injury",
    words: (part, words) => `it becomes ${words.injury(part.injury)}`,
    run(part, frame) {
      if (!frame.injury) return;
      frame.scene.tell("info", `${frame.cause} becomes ${frame.words.injury(part.injury)}`);
      frame.scene.discard(frame.injury);
      frame.gain(part.injury);
    },
  },
);
