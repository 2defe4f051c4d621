import { expect, test } from "vitest";
import { coverageWarnings, rolledTables, statsOf } from "../../lib/editing/table-stats";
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

test("a table is rolled through a trigger, a row, or a damage type that no earlier table has", () => {
  const fire = { damageTypes: ["fire"] };
  const link = row(1, 6, "Worse", { instead: [{ kind: "table", table: "fen" }] });
  const ours = ruleset(
    table("Bog", [link]),
    table("Fen"),
    table("Burns", [], fire),
    table("Scalds", [], fire),
  );
  expect([...rolledTables(ours)]).toEqual(["bog", "fen"]);
  ours.triggers[0].steps[0].byDamageType = true;
  expect([...rolledTables(ours)].sort()).toEqual(["bog", "burns", "fen"]);
});

test("a slim chance never reads as none, nor a near certainty as certain", () => {
  expect([0, 1e-9, 1 / 64, 1 - 1e-9, 1].map(percent)).toEqual(["0%", "<0.01%", "1.56%", ">99.99%", "100%"]);
});
