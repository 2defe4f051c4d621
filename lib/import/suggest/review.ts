/** Everything that is suggested for some tables, within a bound on the work. */
import { endsOutright } from "../../language/describe";
import type { Row, Table } from "../../rulesets/schema";
import { sharedCures, type WhenToRoll, whenToRoll } from "./about";
import { isFollowUpTable } from "./follow-up-table";
import { type RowReading, rowReader } from "./rows";
import { hasAlready, type Suggestion } from "./suggestion";

/** The limit on the work, and what each thing costs, all as a number of characters read. */
export const WORK = {
  limit: 360_000,
  row: 40,
  sentence: 15,
  suggestion: 70,
  characterSuggested: 0.15,
} as const;

const MOST_SHARED_CURES = 5;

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

function costOf(words: string): number {
  return WORK.row + words.length + words.split(/[.!?;\n]/).length * WORK.sentence;
}

export function review(
  tables: Table[],
  { abouts = [], held = [], wanted = () => true }: Options = {},
): Review {
  const rows = tables.flatMap((table) => (isFollowUpTable(table) ? [] : table.rows.filter(wanted)));
  const size = rows.reduce((sum, { name, text }) => sum + WORK.row + name.length + text.length, 0);
  // A large file has used up some of the time in being read.
  let left = Math.min(WORK.limit, 1.5 * (WORK.limit - size));
  const read = rowReader([...held, ...tables], (words) => {
    left -= costOf(words);
  });
  const result: Review = { rows: new Map(), unread: 0 };
  for (const [at, table] of tables.entries()) {
    if (isFollowUpTable(table)) continue;
    const about = left > 0 ? (abouts[at] ?? "") : "";
    left -= costOf(about) / 2;
    const shared = sharedCures(about, table).slice(0, MOST_SHARED_CURES);
    result.whenToRoll ??= whenToRoll(about);
    for (const row of table.rows.filter(wanted)) {
      if (left <= 0) {
        result.unread++;
        continue;
      }
      const reading = read(row, table);
      const { words, suggestions: own } = reading;
      const hasCure = own.some(({ triggers }) => triggers.some(endsOutright));
      const isPermanent = /\bpermanent(?!ly)/i.test(words);
      const cures = shared.filter(({ isDefault }) => !(isDefault && (hasCure || isPermanent)));
      const all = [
        ...own,
        ...(own.some(({ instead }) => instead) ? [] : cures.map(({ suggestion }) => ({ ...suggestion }))),
      ];
      left -= all.length * WORK.suggestion + JSON.stringify(all).length * WORK.characterSuggested;
      result.rows.set(row.id, { ...reading, suggestions: lackedBy(row, all) });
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
