import { step } from "../kind";

export const splint = step(
  "splint",
  {},
  {
    label: "Splinting it",
    only: "injury",
    words: () => "it is splinted",
    run(_, { scene, injury, cause }) {
      if (!injury) return;
      injury.splintDays ??= 0;
      scene.tell("cure", `${cause} splinted`);
    },
  },
);
