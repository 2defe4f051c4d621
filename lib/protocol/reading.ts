/** What a tab reads from the sheet. */
import * as v from "valibot";
import { Hp } from "../rules/commands";
import { FactsSchema } from "./facts";

export const HitPointsSchema = v.object({ current: Hp, max: v.optional(Hp), temp: v.optional(Hp) });
export type HitPoints = v.InferOutput<typeof HitPointsSchema>;

export const SheetReadingSchema = v.object({
  facts: v.optional(FactsSchema),
  /** Null where the sheet can't be read. */
  hp: v.optional(v.nullable(HitPointsSchema)),
  maxModifier: v.optional(v.number()),
  /** The first look since the sheet was opened. */
  first: v.optional(v.boolean()),
});
export type SheetReading = v.InferOutput<typeof SheetReadingSchema>;
