/** What is worth knowing about a table under edit, whose die or ranges may be half typed. */

import { spellRange } from "../import/range";
import { gapsAndOverlaps, warnOf } from "../import/warnings";
import { rollTable } from "../language/steps";
import { inParts, inTriggers, stepsIn, type Visit } from "../language/walk";
import { DiceError } from "../rulesets/dice";
import type { Ruleset, Table } from "../rulesets/schema";
import { type Coverage, coverage, ODDS_UNAVAILABLE, type Odds, rowOdds } from "../rulesets/table-odds";
import { DAMAGE_TYPES } from "../rulesets/terms";

export interface TableStats extends Coverage {
  odds: Odds[] | undefined;
}

/** Nothing until the die and every range can be read. */
export function statsOf(table: Table): TableStats | undefined {
  if (!table.rows.every(({ low, high }) => Number.isInteger(low) && Number.isInteger(high) && low <= high)) {
    return undefined;
  }
  try {
    return { ...coverage(table), odds: rowOdds(table) };
  } catch (error) {
    if (error instanceof DiceError) return undefined;
    throw error;
  }
}

/** Changes only when the odds may. They are slow on a large die, and typing a name must not wait for them. */
export function oddsKey({ id, die, damageTypes, rows }: Table): string {
  return JSON.stringify([id, die, damageTypes, rows.map(({ low, high, instead }) => [low, high, instead])]);
}

const MAX_LISTED = 8;

export function coverageWarnings({ die, rows }: Table, stats: TableStats): string[] {
  const unreached = stats.unreachable.flatMap((at) => rows[at] ?? []).map(spellRange);
  return [
    ...gapsAndOverlaps(stats, MAX_LISTED),
    ...warnOf(unreached, MAX_LISTED, (list) => `${die} can't reach ${list}.`),
    ...(stats.odds ? [] : [ODDS_UNAVAILABLE]),
  ];
}

/** The ids of the tables that some hit can lead to. */
export function rolledTables({ triggers, tables }: Ruleset): Set<string> {
  // A type goes to the first table that lists it.
  const typed = DAMAGE_TYPES.flatMap(
    (type) => tables.find(({ damageTypes }) => damageTypes?.includes(type))?.id ?? [],
  );
  const named = (visits: Iterable<Visit>): string[] =>
    stepsIn(visits)
      .filter(rollTable.is)
      .flatMap(({ table, byDamageType }) => [...(table ? [table] : []), ...(byDamageType ? typed : [])]);
  const rolled = new Set(named(inTriggers(triggers)));
  for (const id of rolled)
    for (const row of tables.find((table) => table.id === id)?.rows ?? [])
      for (const next of named(row.instead ? inParts("step", row.instead) : inTriggers(row.triggers)))
        rolled.add(next);
  return rolled;
}
