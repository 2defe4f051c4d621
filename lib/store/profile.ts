import * as v from "valibot";
import { Hp } from "../rules/commands";
import type { Records } from "../rules/records";
import { text, whole } from "../rulesets/schema";

/** What is kept about a character beside the game itself. */
export const ProfileSchema = v.object({
  name: v.optional(text(200)),
  /** Overrides the ruleset in the settings. */
  ruleset: v.optional(text(40)),
  off: v.optional(v.boolean()),
  /** Their first prompt has been and gone. */
  introduced: v.optional(v.boolean()),
  hitDie: v.optional(whole(2, 20)),
  /** Max HP before any drain, kept only while the sheet may show less. */
  fullMaxHp: v.optional(Hp),
  /** What the sheet showed when that was reckoned, so that a new level counts on one device only. */
  shownMaxHp: v.optional(Hp),
});
export type Profile = v.InferOutput<typeof ProfileSchema>;

export function toProfile(records: Records): Profile {
  return v.parse(ProfileSchema, records.profile ?? {});
}
