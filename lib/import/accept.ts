/** Adding imported tables to a ruleset, with what was read out of their words. */
import { withTables } from "../editing/create";
import type { Ruleset, Table } from "../rulesets/schema";
import { type Suggestion, withSuggestions } from "./suggest";
import type { Review } from "./suggest/review";
import type { RowReading } from "./suggest/rows";

/** What the user made of some suggestions, by `choiceKey`: another in its place, or null where it was unticked. */
export type Choices = ReadonlyMap<string, Suggestion | null>;

/** It stays the same when the row is read again, as it is when another table is ticked. */
export function choiceKey({ row }: RowReading, { span, says }: Suggestion): string {
  return `${row} ${span.start} ${says}`;
}

export function chosen(reading: RowReading | undefined, choices: Choices): Suggestion[] {
  if (!reading) return [];
  return reading.suggestions.flatMap((each) => {
    const choice = choices.get(choiceKey(reading, each));
    return choice === null ? [] : (choice ?? each);
  });
}

export function withReview(tables: Table[], review: Review, choices: Choices = new Map()): Table[] {
  return tables.map((table) => ({
    ...table,
    rows: table.rows.map((row) => withSuggestions(row, chosen(review.rows.get(row.id), choices))),
  }));
}

export function acceptTables(ruleset: Ruleset, tables: Table[], review: Review, choices?: Choices): Ruleset {
  return withTables(ruleset, withReview(tables, review, choices), review.whenToRoll);
}
