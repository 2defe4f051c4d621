import fc from "fast-check";
import { expect, test } from "vitest";
import { spellDice } from "../../lib/rulesets/dice";
import { coverage, rowOdds } from "../../lib/rulesets/table-odds";

const table = (die, ...rows) => ({ die, rows: rows.map(([low, high]) => ({ low, high })) });

test("on 2d8, 9 comes up 8 times in 64", () => {
  expect(rowOdds(table("2d8", [2, 8], [9, 9], [10, 16]))[1]).toEqual({
    ways: 8n,
    outOf: 64n,
    chance: 0.125,
  });
});

test("odds agree with counting every roll: the first row wins, and a gap is rolled again", () => {
  const dice = fc.array(fc.constantFrom(1, 2, 4, 6, -3), { maxLength: 4 });
  const spans = fc.array(fc.tuple(fc.integer({ min: -8, max: 20 }), fc.nat(6)), { maxLength: 6 });
  const property = fc.property(dice, fc.integer({ min: -3, max: 3 }), spans, (sides, flat, starts) => {
    const rows = starts.map(([low, length]) => ({ low, high: low + length }));
    const faces = (size) => Array.from({ length: Math.abs(size) }, (_, at) => Math.sign(size) * (at + 1));
    const totals = sides.reduce(
      (sums, size) => sums.flatMap((sum) => faces(size).map((face) => sum + face)),
      [flat],
    );
    const landed = totals.map((total) => rows.findIndex(({ low, high }) => low <= total && total <= high));
    const outOf = BigInt(landed.filter((row) => row >= 0).length);
    const counted = rows.map((_, at) => ({ ways: BigInt(landed.filter((row) => row === at).length), outOf }));
    expect(rowOdds({ die: spellDice({ sides, flat }), rows })).toMatchObject(counted);
  });
  fc.assert(property, { seed: 6 });
});

test("the far tail of 100 dice is exact", () => {
  expect(rowOdds(table("100d100", [9999, 9999], [10_000, 10_000])).map(({ ways }) => ways)).toEqual([
    100n,
    1n,
  ]);
});

test("past the stated size there are no odds, but gaps are still found", () => {
  const huge = table("100d1000000", [100, 200]);
  expect(rowOdds(table("1d1000000", [1, 1], [2, 1_000_000]))[0].chance).toBe(1e-6);
  expect(rowOdds(huge)).toBeUndefined();
  expect(coverage(huge).gaps).toEqual([{ low: 201, high: 100_000_000 }]);
});

test("gaps, overlaps and rows that never come up are found", () => {
  expect(coverage(table("1d10", [2, 6], [4, 5], [6, 8], [11, 12]))).toEqual({
    gaps: [
      { low: 1, high: 1 },
      { low: 9, high: 10 },
    ],
    overlaps: [{ low: 4, high: 6 }],
    unreachable: [3],
    hidden: [1],
  });
});
