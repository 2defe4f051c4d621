import { CONDITIONS, GAME_CONDITIONS } from "../conditions";
import { choice, flag, worded } from "../fields";
import { effect } from "../kind";

export const heldCondition = effect(
  "condition",
  {
    condition: choice(
      "Condition",
      worded(GAME_CONDITIONS, (id) => CONDITIONS[id].name),
      "poisoned",
    ),
    paired: flag("Only while two injuries give it, as with two eyes"),
  },
  {
    label: "A condition",
    perRecord: true,
    words: ({ condition, paired }) =>
      `${CONDITIONS[condition].name.toLowerCase()}${paired ? " with a second such injury" : ""}`,
    apply: ({ condition, paired }, status) => void (paired ? status.paired : status.held).push(condition),
  },
);
