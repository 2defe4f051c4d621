import * as v from "valibot";
import { Hp } from "../rules/commands";
import { AbilitySchema, EdgeSchema, text, whole } from "../rulesets/schema";

/** As last read from the sheet, or typed by the player. */
export const FactsSchema = v.object({
  name: v.optional(text(200)),
  hitDice: v.optional(v.array(whole(2, 20))),
  speed: v.optional(whole(0, 9999)),
  passivePerception: v.optional(whole(-99, 999)),
  maxHp: v.optional(Hp),
  modifiers: v.optional(v.record(v.string(), whole(-99, 999))),
  saveEdges: v.optional(v.record(AbilitySchema, EdgeSchema)),
});
export type Facts = v.InferOutput<typeof FactsSchema>;
