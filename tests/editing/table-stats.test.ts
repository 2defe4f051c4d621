import { expect, test } from "vitest";
import { addedTo, coverageWarnings, onlyLeadsOn, statsOf } from "../../lib/editing/table-stats";
import { percent } from "../../lib/editing/wording";
import { row, ruleset, table } from "./sample";

test("gaps, overlaps and rows out of reach are named", () => {
  const bog = table("Bog", [row(1, 3, "Limp"), row(3, 4, "Scar"), row(8, 9, "Rot")]);
  expect(coverageWarnings(bog, statsOf(bog))).toEqual([
    "No row covers 5–6. A roll in a gap is rolled again.",
    "Rows overlap at 3. The first row counts.",
    "1d6 can't reach 8–9.",
  ]);
});

test("a half-typed die or range has no odds", () => {
  expect(statsOf(table("Bog", [], { die: "2d" }))).toBeUndefined();
  expect(statsOf(table("Bog", [row(Number.NaN, 3, "Limp")]))).toBeUndefined();
});

test("a slim chance never reads as none, nor a near certainty as certain", () => {
  expect([0, 1e-9, 1 / 64, 1 - 1e-9, 1].map(percent)).toEqual(["0%", "<0.01%", "1.56%", ">99.99%", "100%"]);
});

test("under a modifier, the totals past a table's end go to its last row", () => {
  const bog = table("Bog", [row(1, 3, "Limp"), row(4, 6, "Scar")]);
  const ours = ruleset(bog, table("Fen"));
  ours.triggers[0].steps[0].modifier = "1 + 2 * injuries";
  expect(ours.tables.map((each) => addedTo(each, ours))).toEqual(["1", undefined]);
  expect(statsOf(bog, "2").odds.map(({ ways }) => ways)).toEqual([1n, 5n]);
  expect(statsOf(bog, "2 +")).toBeUndefined();
});

test("tables that only lead to each other are found, but not while a die is half typed", () => {
  const to = (id) => row(1, 6, `To ${id}`, { instead: [{ kind: "table", table: id }] });
  const bog = table("Bog", [to("fen")]);
  expect(onlyLeadsOn(bog, [bog, table("Fen", [to("bog")])])).toBe(true);
  expect(onlyLeadsOn(bog, [bog, table("Fen", [row(1, 1, "Limp"), to("bog")])])).toBe(false);
  expect(onlyLeadsOn(bog, [bog, table("Fen", [to("bog")], { die: "2d" })])).toBe(false);
});
