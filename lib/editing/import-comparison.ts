import { isBuiltIn } from "../rulesets/built-in";
import type { Ruleset } from "../rulesets/schema";
import { fingerprint } from "./draft";

/** How a shared ruleset stands to the one held under its id. `rival`: the same revision, edited apart. */
export type ImportComparison = "new" | "newer" | "same" | "older" | "rival" | "builtIn";

export function compareImport(shared: Ruleset, held: Ruleset | undefined): ImportComparison {
  if (!held) return "new";
  if (fingerprint(shared) === fingerprint(held)) return "same";
  if (isBuiltIn(shared.id)) return "builtIn";
  if (shared.revision === held.revision) return "rival";
  return shared.revision > held.revision ? "newer" : "older";
}
