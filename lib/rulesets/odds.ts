import type { Ruleset, Table, Trigger } from "./schema";
import { chanceOfAtLeast, rowOdds } from "./table-odds";
import type { DamageType } from "./terms";

/** Where a roll on a table leads, with each chance: the id of another table, or one of these ends. */
type Exits = Map<string, number>;
// No id starts with a colon.
const INJURY = ":injury";
const NO_INJURY = ":none";

function add(exits: Exits, to: string, chance: number): void {
  if (chance > 0) exits.set(to, (exits.get(to) ?? 0) + chance);
}

function exitsOf(table: Table): Exits | undefined {
  const chances = rowOdds(table);
  if (!chances) return undefined;
  const exits: Exits = new Map();
  table.rows.forEach(({ instead }, index) => {
    const end = instead ? NO_INJURY : INJURY;
    const to = instead?.kind === "table" ? instead.table : end;
    add(exits, to, chances[index]?.chance ?? 0);
  });
  return exits;
}

/** How a roll on each table ends once links are followed. A loop with no way out ends in nothing. */
function endings(tables: Table[], starts: string[]): Map<string, Exits> | undefined {
  const all = new Map<string, Exits>();
  const reached = new Set(starts);
  for (const id of reached) {
    const table = tables.find((each) => each.id === id);
    if (!table) continue;
    const exits = exitsOf(table);
    if (!exits) return undefined;
    all.set(id, exits);
    for (const to of exits.keys()) reached.add(to);
  }
  // Take out one table at a time, sending whatever led to it straight on to its exits.
  for (const [id, exits] of all) {
    exits.delete(id);
    const leaving = [...exits.values()].reduce((sum, chance) => sum + chance, 0);
    if (leaving === 0) exits.set(NO_INJURY, 1);
    else for (const [to, chance] of exits) exits.set(to, chance / leaving);
    for (const other of all.values()) {
      const through = other.get(id) ?? 0;
      other.delete(id);
      if (through > 0) for (const [to, chance] of exits) add(other, to, through * chance);
    }
  }
  return all;
}

/** The chance that the save fails and the chance die comes up. */
function reachesTable({ save, chance }: Trigger, saveModifier: number): number | undefined {
  const fails = save ? Math.min(Math.max((save.dc - saveModifier - 1) / 20, 0), 1) : 1;
  if (!chance) return fails;
  const comesUp = chanceOfAtLeast(chance.die, chance.atLeast);
  return comesUp === undefined ? undefined : fails * comesUp;
}

/**
 * The chance of at least one injury from a hit that meets every damage threshold of the ruleset, but
 * is no critical hit and leaves HP above 0. A row that drops the character to 0 fires no further
 * trigger. Undefined if it needs a roll too large for odds.
 */
export function injuryChance(
  { triggers, tables }: Pick<Ruleset, "triggers" | "tables">,
  saveModifier: number,
  damageType?: DamageType,
): number | undefined {
  const typed = damageType && tables.find(({ damageTypes }) => damageTypes?.includes(damageType));
  const tableOf = (trigger: Trigger): string => (trigger.byDamageType && typed ? typed.id : trigger.table);
  const fired = triggers.filter(({ on }) => on.percentOfMax !== undefined || on.damage !== undefined);
  const ends = endings(tables, fired.map(tableOf));
  if (!ends) return undefined;

  let unhurt = 1;
  for (const trigger of fired) {
    const reaches = reachesTable(trigger, saveModifier);
    if (reaches === undefined) return undefined;
    unhurt *= 1 - reaches * Math.min(ends.get(tableOf(trigger))?.get(INJURY) ?? 0, 1);
  }
  return 1 - unhurt;
}
