/** A trigger is moments, any one of which sets it off, and the steps that follow. */
import * as v from "valibot";
import { blankable, choice, flag, parts } from "./fields";

export const STATES = {
  unaided: "without a crutch",
  unstaunched: "until it is staunched",
  staunched: "while it is staunched",
  unsplinted: "until it is splinted",
  splinted: "in a splint",
} as const;
export type State = keyof typeof STATES;

export const TRIGGER_FIELDS = {
  when: parts("When any of these happens", "moment"),
  steps: parts("Then, in this order", "step"),
  /** For an injury's own. */
  while: blankable(choice("It applies", STATES, "unaided")),
  /** For a ruleset's: of those so marked that one moment sets off, only the hardest to set off counts. */
  highestOnly: flag("Only the highest of the triggers so marked"),
};

/** A `while` that this version doesn't know never holds. */
export const TriggerSchema = v.looseObject({
  when: TRIGGER_FIELDS.when.schema,
  steps: TRIGGER_FIELDS.steps.schema,
  while: v.optional(v.string()),
  highestOnly: v.optional(v.boolean()),
});
export type Trigger = v.InferOutput<typeof TriggerSchema>;
