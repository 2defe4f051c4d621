/** A ruleset in the words that its DM reads. */
import type { Words } from "../language/kind";
import { describeCures, describeHarms } from "../rulesets/describe";
import type { Row } from "../rulesets/schema";
import type { Odds } from "../rulesets/table-odds";

/** Never rounds a slim chance to 0%, or a near certainty to 100%. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.0001) return "<0.01%";
  if (chance < 1 && chance > 0.9999) return ">99.99%";
  return `${Number((chance * 100).toFixed(2))}%`;
}

export function fraction({ ways, outOf }: Odds): string {
  return ways === 0n ? "never" : `${ways.toLocaleString("en")} in ${outOf.toLocaleString("en")}`;
}

/** What the extension does with a row, beyond showing its text. */
export function describeRow(row: Row, words: Words): string {
  return [...describeHarms(row, words), ...(row.instead ? [] : [describeCures(row, words)])].join(" · ");
}
