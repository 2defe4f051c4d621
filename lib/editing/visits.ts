/** Every part and field of a row or a ruleset, with the paths that its cursors have. */
import { inParts, inTriggers, type Visit } from "../language/walk";
import { inRule } from "../rulesets/faults";
import type { Row, Rule, Ruleset } from "../rulesets/schema";

export function* inRow(row: Rule & Partial<Row>, prefix = ""): Generator<Visit> {
  yield* inParts("step", row.instead ?? [], `${prefix}instead`);
  yield* inRule(row, prefix);
}

export function* inRuleset({ triggers, tables, offTable = [] }: Ruleset): Generator<Visit> {
  yield* inTriggers(triggers);
  for (const [table, { rows }] of tables.entries())
    for (const [at, row] of rows.entries()) yield* inRow(row, `tables.${table}.rows.${at}.`);
  for (const [at, rule] of offTable.entries()) yield* inRow(rule, `offTable.${at}.`);
}
