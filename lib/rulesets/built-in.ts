import { classic } from "./classic";
import { downedExhaustion } from "./downed-exhaustion";
import { greatWounds } from "./great-wounds";
import { massiveDamage } from "./massive-damage";
import type { Ruleset } from "./schema";

export const DEFAULT_RULESET: Ruleset = greatWounds;
export const BUILT_IN: readonly Ruleset[] = [greatWounds, massiveDamage, classic, downedExhaustion];

export function isBuiltIn(id: string): boolean {
  return BUILT_IN.some((ruleset) => ruleset.id === id);
}
