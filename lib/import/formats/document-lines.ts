import type { Span } from "../../rulesets/dice";
import { isPercentage } from "../grid/labels";
import { leadingRange, readRange } from "../range";

/** A cell of an aligned table, and how far along its line it starts. */
export interface Piece {
  start: number;
  words: string;
}

/** A line that starts with a roll. */
export interface RowLine {
  roll: Piece;
  span: Span;
  /** What follows the roll: ".", ":", "-", ")" or nothing. */
  mark: string;
  /** Only one space parts it from a small letter, as in a sentence that starts "10 feet". */
  runsOn: boolean;
  pieces: Piece[];
}

/** Splits at tabs and wide spaces, but not at the two spaces that some type after a full stop. */
export function piecesOf(line: string, from = 0): Piece[] {
  return [...line.slice(from).matchAll(/\S+(?:(?: |(?<=[.!?:,]) {2})\S+)*/g)].map(({ index, 0: words }) => ({
    start: from + index,
    words,
  }));
}

/** Short, with no sentence in it, and not broken off at a word such as "the". */
export function isNameLine(words: string): boolean {
  return words.length <= 40 && !/[.:] | (?:a|an|the|of|on|in|to|at|for|and|or)$/.test(words);
}

export function rowLine(line: string): RowLine | undefined {
  const [lead = "", bold = ""] = /^\s*(?:(?:#{1,6}|[-*•]) +)?(\*\*)?[([]?/.exec(line) ?? [];
  const written = leadingRange(line.slice(lead.length));
  const span = written === undefined ? undefined : readRange(written)?.[0];
  if (written === undefined || !span) return undefined;
  const end = lead.length + written.length;
  const joint = /^(\*\*)?(?: *([.:)\]=→–—-])[.:>]?(\*\*)?(?=\D|$)|(?=\s|$))/.exec(line.slice(end));
  if (!joint) return undefined;
  const restAt = end + joint[0].length;
  const rest = line.slice(restAt);
  if (/^\s*[,;|]/.test(rest)) return undefined;

  const pieces = piecesOf(line, restAt);
  const [first] = pieces;
  if (first) {
    // A percentage may stand before the name, with a single space between them.
    const [odds = ""] = /^\S+(?: %)?(?= \P{Ll}|$)/u.exec(first.words) ?? [];
    if (isPercentage(odds)) first.words = first.words.slice(odds.length).trim();
    // In "**1. Limp.** You…" the bold goes on past the roll.
    if (bold && !joint[1] && !joint[3]) first.words = bold + first.words;
  }
  const mark = (joint[2] ?? "").replace(/[–—]/, "-");
  return {
    roll: { start: lead.length, words: written },
    span,
    mark,
    runsOn: mark === "" && /^ \p{Ll}/u.test(rest),
    pieces: pieces.filter(({ words }) => words !== "" && !isPercentage(words)),
  };
}

export function countRowLines(text: string): number {
  return text.split("\n").filter((line) => rowLine(line)?.pieces.length).length;
}
