import type { Table } from "../../rulesets/schema";

const SETTLES = /\b(?:body ?parts?|limbs?|appendages?|locations?|where|sides?|scar chart)\b/i;
const INJURES = /\b(?:injur|wound|crit|loss|lost|severed|broken)/i;

/** A table such as "Body Part" settles something about an injury, and holds none of its own. */
export function isHelper({ name }: Pick<Table, "name">): boolean {
  return /\b(?:location|body ?part)/i.test(name) || (SETTLES.test(name) && !INJURES.test(name));
}
