/** Everything that is suggested for some tables, within a bound on the work. */
import { endsOutright } from "../../language/describe";
import type { Row, Table } from "../../rulesets/schema";
import { sharedCures, type WhenToRoll, whenToRoll } from "./about";
import { isHelper } from "./helpers";
import { type RowReading, rowReader } from "./rows";
import { hasAlready, type Suggestion } from "./suggestion";

/** In characters read. A row, and each thing suggested, costs as much as some characters do. */
export const WORK = { limit: 200_000, row: 40, perCharacterSuggested: 0.2 } as const;

export interface Review {
  /** By the row's id. None is for what the row has already. */
  rows: Map<string, RowReading>;
  whenToRoll?: WhenToRoll;
  /** How many rows were not reached. */
  unread: number;
}

interface Options {
  /** The prose around each table, in their order. */
  abouts?: string[];
  /** The ruleset's other tables, which rows may name. */
  held?: Table[];
  /** Which rows to read, if not all. */
  wanted?: (row: Row) => boolean;
}

export function review(
  tables: Table[],
  { abouts = [], held = [], wanted = () => true }: Options = {},
): Review {
  let left: number = WORK.limit;
  const read = rowReader([...held, ...tables], (words) => {
    left -= WORK.row + words.length;
  });
  const result: Review = { rows: new Map(), unread: 0 };
  for (const [at, table] of tables.entries()) {
    if (isHelper(table)) continue;
    const about = left > 0 ? (abouts[at] ?? "") : "";
    left -= about.length / 2;
    const shared = sharedCures(about, table);
    result.whenToRoll ??= whenToRoll(about);
    for (const row of table.rows.filter(wanted)) {
      if (left <= 0) {
        result.unread++;
        continue;
      }
      const { words, suggestions: own } = read(row, table);
      const hasCure = own.some(({ triggers }) => triggers.some(endsOutright));
      const isPermanent = /\bpermanent(?!ly)/i.test(words);
      const cures = shared.filter(({ isDefault }) => !(isDefault && (hasCure || isPermanent)));
      const all = [
        ...own,
        ...(own.some(({ instead }) => instead) ? [] : cures.map(({ suggestion }) => ({ ...suggestion }))),
      ];
      left -= JSON.stringify(all).length * WORK.perCharacterSuggested;
      result.rows.set(row.id, { words, suggestions: lackedBy(row, all) });
    }
  }
  return result;
}

export function isBlank({ instead, effects, triggers }: Row): boolean {
  return !instead && effects.length + triggers.length === 0;
}

/** Whoever has given a row rules has seen its words, and needs no reminder of the rest. */
export function lackedBy(row: Row, suggestions: Suggestion[]): Suggestion[] {
  return isBlank(row)
    ? suggestions
    : suggestions.filter((each) => !each.isLeftOver && !hasAlready(row, each));
}
