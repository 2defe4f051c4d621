/** What a tab or a page asks about one character, and what it gets back. */
import * as v from "valibot";
import type { TabletopPost } from "../chat/beyond20";
import { CommandSchema } from "../rules/commands";
import type { Offer } from "../rules/engine";
import { EdgeSchema, whole } from "../rulesets/schema";
import { SheetReadingSchema } from "./reading";
import type { View } from "./view";

export const CharacterId = v.pipe(v.string(), v.regex(/^\d{1,20}$/));

const Bonus = v.optional(whole(-99, 99));

const RollRequestSchema = v.object({
  question: v.string(),
  edge: v.optional(v.union([EdgeSchema, v.literal("none")])),
  /** Typed where the sheet has none, and remembered. */
  modifier: Bonus,
  bonus: Bonus,
  /** Goes on to roll every other die of this event. */
  all: v.optional(v.boolean()),
});
export type RollRequest = v.InferOutput<typeof RollRequestSchema>;

export const CharacterRequestSchema = v.object({
  character: CharacterId,
  id: v.string(),
  reading: v.optional(SheetReadingSchema),
  command: v.optional(CommandSchema),
  /** Rolls every die that the command calls for. */
  rollAll: v.optional(v.boolean()),
  roll: v.optional(RollRequestSchema),
  hitDie: v.optional(whole(2, 20)),
  say: v.optional(v.picklist(["not for this character", "max HP are right", "nothing happened"])),
});
export type CharacterRequest = v.InferOutput<typeof CharacterRequestSchema>;

export interface CharacterReply {
  view: View;
  offer?: Offer;
  /** Only the tab that asked gets these, so each is posted once. */
  tabletop: TabletopPost[];
  /** Posts are waiting to be sent. */
  mail: boolean;
}
