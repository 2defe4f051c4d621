import { type Dice, diceRange, parseDice } from "./dice";

/** Odds are worked out while dice × possible totals stays within this: 1d1000000 and 100d100 both do. */
const MAX_ODDS_SIZE = 1_000_000;
export const ODDS_UNAVAILABLE =
  "Odds are unavailable for a roll this large: its dice times its possible totals is over 1,000,000.";

export interface Span {
  low: number;
  high: number;
}

interface Rollable {
  die: string;
  rows: Span[];
}

export interface Coverage {
  /** Totals of the die that are in no row. */
  gaps: Span[];
  /** Totals of the die that are in several rows. */
  overlaps: Span[];
  /** Indexes of rows that the die never reaches. */
  unreachable: number[];
  /** Indexes of rows whose every total goes to an earlier row. */
  hidden: number[];
}

export interface Odds {
  ways: bigint;
  /** The ways to land in any row, since a total in a gap is rolled again. */
  outOf: bigint;
  chance: number;
}

/** A run of totals that all fall in the same rows. */
interface Stretch extends Span {
  firstRow: number | undefined;
  rowCount: number;
}

function stretches({ die, rows }: Rollable): Stretch[] {
  const reach = diceRange(parseDice(die));
  const clamp = (total: number): number => Math.min(Math.max(total, reach.low), reach.high + 1);
  const edges = [...new Set([reach, ...rows].flatMap(({ low, high }) => [clamp(low), clamp(high + 1)]))];
  edges.sort((a, b) => a - b);
  return edges.slice(1).map((next, index) => {
    const low = edges[index] ?? next;
    const stretch: Stretch = { low, high: next - 1, firstRow: undefined, rowCount: 0 };
    rows.forEach((row, at) => {
      if (row.low > low || row.high < low) return;
      stretch.firstRow ??= at;
      stretch.rowCount++;
    });
    return stretch;
  });
}

/** Spans that follow on from one another become one. */
export function joined(spans: Span[]): Span[] {
  const runs: Span[] = [];
  for (const { low, high } of spans) {
    const last = runs.at(-1);
    if (last?.high === low - 1) last.high = high;
    else runs.push({ low, high });
  }
  return runs;
}

/** Works for a die of any size. Throws a DiceError if `die` is not a roll. */
export function coverage(table: Rollable): Coverage {
  const reach = diceRange(parseDice(table.die));
  const all = stretches(table);
  const winners = new Set(all.map(({ firstRow }) => firstRow));
  const unreachable: number[] = [];
  const hidden: number[] = [];
  table.rows.forEach(({ low, high }, index) => {
    if (high < reach.low || low > reach.high) unreachable.push(index);
    else if (!winners.has(index)) hidden.push(index);
  });
  return {
    gaps: joined(all.filter(({ rowCount }) => rowCount === 0)),
    overlaps: joined(all.filter(({ rowCount }) => rowCount > 1)),
    unreachable,
    hidden,
  };
}

/** Counts the ways to roll within a span. Whole numbers keep the far tails of many dice exact. */
function waysCounter(dice: Dice): ((span: Span) => bigint) | undefined {
  const { low, high } = diceRange(dice);
  if (dice.sides.length * (high - low + 1) > MAX_ODDS_SIZE) return undefined;
  // below[n]: the ways to roll one of the n lowest totals.
  let below = [0n, 1n];
  const within = (from: number, to: number): bigint =>
    (below[Math.min(to + 1, below.length - 1)] ?? 0n) - (below[Math.max(from, 0)] ?? 0n);
  for (const sides of dice.sides.map(Math.abs)) {
    const next = [0n];
    let sum = 0n;
    for (let total = 0; total < below.length + sides - 2; total++) {
      sum += within(total - sides + 1, total);
      next.push(sum);
    }
    below = next;
  }
  return (span) => (span.low > high || span.high < low ? 0n : within(span.low - low, span.high - low));
}

function odds(ways: bigint, outOf: bigint): Odds {
  return { ways, outOf, chance: outOf === 0n ? 0 : Number(ways) / Number(outOf) };
}

/** One entry a row, or undefined past MAX_ODDS_SIZE. Throws a DiceError if `die` is not a roll. */
export function rowOdds(table: Rollable): Odds[] | undefined {
  const count = waysCounter(parseDice(table.die));
  if (!count) return undefined;
  const ways = table.rows.map(() => 0n);
  for (const { firstRow, ...span } of stretches(table)) {
    if (firstRow !== undefined) ways[firstRow] = (ways[firstRow] ?? 0n) + count(span);
  }
  const outOf = ways.reduce((sum, each) => sum + each, 0n);
  return ways.map((each) => odds(each, outOf));
}

/** The chance of a total of `least` or more, or undefined past MAX_ODDS_SIZE. */
export function chanceOfAtLeast(die: string, least: number): number | undefined {
  const count = waysCounter(parseDice(die));
  const high = Infinity;
  return count && odds(count({ low: least, high }), count({ low: -Infinity, high })).chance;
}
