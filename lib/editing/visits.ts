/** Every part and field of a row or a ruleset, with the paths that its cursors have. */
import { inParts, inTriggers, type Visit } from "../language/walk";
import type { Row, Rule, Ruleset } from "../rulesets/schema";

export function* inRow(
  { effects, triggers, instead = [] }: Rule & Partial<Row>,
  prefix = "",
): Generator<Visit> {
  yield* inParts("step", instead, `${prefix}instead`);
  yield* inParts("effect", effects, `${prefix}effects`);
  yield* inTriggers(triggers, `${prefix}triggers`);
}

export function* inRuleset({ triggers, tables, offTable = [] }: Ruleset): Generator<Visit> {
  yield* inTriggers(triggers);
  for (const [table, { rows }] of tables.entries())
    for (const [at, row] of rows.entries()) yield* inRow(row, `tables.${table}.rows.${at}.`);
  for (const [at, rule] of offTable.entries()) yield* inRow(rule, `offTable.${at}.`);
}
