import { expect, test } from "vitest";
import { copyOf, emptyRuleset, newRow, withTables } from "../../lib/editing/create";
import { problemsOf } from "../../lib/editing/problems";
import { row, ruleset, table } from "./sample";

test("a ruleset's first tables bring a trigger, and later ones don't", () => {
  const first = withTables(emptyRuleset("Ours"), [table("Bog")]);
  expect(problemsOf(first)).toEqual([]);
  expect(first.triggers).toMatchObject([{ steps: [{ onFail: [{ table: "bog" }] }] }]);
  expect(withTables({ ...first, triggers: [] }, [table("Fen")]).triggers).toEqual([]);
});

test("tables named after damage types are rolled by damage type, and the plain one takes the rest", () => {
  const named = [table("Fire Injuries"), table("Piercing/Slashing"), table("Other")];
  const { tables, triggers } = withTables(emptyRuleset("Ours"), named);
  expect(tables.map(({ damageTypes }) => damageTypes)).toEqual([
    ["fire"],
    ["piercing", "slashing"],
    undefined,
  ]);
  expect(triggers).toMatchObject([{ steps: [{ onFail: [{ table: "other", byDamageType: true }] }] }]);
});

test("one table with a damage type in its name is rolled for every hit", () => {
  const { tables, triggers } = withTables(emptyRuleset("Ours"), [table("Cold Steel")]);
  expect(tables[0].damageTypes).toBeUndefined();
  expect(triggers[0].steps[0].onFail).toEqual([{ kind: "table", table: "coldsteel" }]);
});

test("a new row fills the first gap, or else follows the last row", () => {
  expect(newRow(table("Bog", [row(1, 2, "Limp"), row(5, 6, "Scar")]))).toMatchObject({ low: 3, high: 3 });
  expect(newRow(table("Bog", [row(1, 6, "Limp")]))).toMatchObject({ low: 7, high: 7 });
});

test("a copy is a ruleset of its own, however long the name", () => {
  const copy = copyOf({ ...ruleset(table("Bog")), name: "x".repeat(120) });
  expect(copy.id).not.toBe("ours");
  expect(copy.revision).toBe(1);
  expect(problemsOf(copy)).toEqual([]);
});
