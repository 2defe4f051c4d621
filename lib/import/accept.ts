/** Adding imported tables to a ruleset, with what was read out of their words. */
import { withTables } from "../editing/create";
import type { Ruleset, Table } from "../rulesets/schema";
import { type Suggestion, withSuggestions } from "./suggest";
import type { Review } from "./suggest/review";

/** What the user made of some suggestions: another in its place, or null where it was unticked. */
export type Choices = ReadonlyMap<Suggestion, Suggestion | null>;

export function chosen(suggestions: Suggestion[], choices: Choices): Suggestion[] {
  return suggestions.flatMap((each) => (choices.has(each) ? (choices.get(each) ?? []) : each));
}

export function withReview(tables: Table[], review: Review, choices: Choices = new Map()): Table[] {
  return tables.map((table) => ({
    ...table,
    rows: table.rows.map((row) =>
      withSuggestions(row, chosen(review.rows.get(row.id)?.suggestions ?? [], choices)),
    ),
  }));
}

export function acceptTables(ruleset: Ruleset, tables: Table[], review: Review, choices?: Choices): Ruleset {
  return withTables(ruleset, withReview(tables, review, choices), review.whenToRoll);
}
