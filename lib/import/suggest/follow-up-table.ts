import type { Table } from "../../rulesets/schema";

const ALWAYS_SETTLES = /\b(?:location|body ?part)/i;
const SETTLES = /\b(?:limbs?|appendages?|where|sides?|scar chart)\b/i;
const INJURES = /\b(?:injur|wound|crit|loss|lost|severed|broken)/i;

/** A table such as "Body Part" settles something about an injury, and holds none of its own. */
export function isFollowUpTable({ name }: Pick<Table, "name">): boolean {
  return ALWAYS_SETTLES.test(name) || (SETTLES.test(name) && !INJURES.test(name));
}
