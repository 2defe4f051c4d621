import { expect, test } from "vitest";
import { injuryChance } from "../../lib/rulesets/odds";

const table = (id, die, ...rows) => ({
  id,
  die,
  rows: rows.map(([low, high, instead]) => ({ low, high, instead })),
});
const link = (to) => [{ kind: "table", table: to }];
const NOTHING = [];
const BIG = { kind: "hit", share: "1/2" };
const on = (moment, ...steps) => ({ when: [moment], steps });
const big = () => on(BIG, ...link("a"));
const save = (dc, more = {}) => ({ kind: "save", ability: "con", dc, onFail: link("a"), ...more });
const chanceOf = (ruleset, saveModifier = 0, more = {}) =>
  injuryChance(ruleset, { damage: 20, maxHp: 40, saveModifier, ...more });
const certain = table("a", "1d2", [1, 2]);

test.each([
  [0, 0.6],
  [5, 0.35],
  [12, 0],
  [-9, 1],
])("at %i, a DC 13 save lets through %d", (modifier, chance) => {
  const triggers = [on(BIG, save("13"))];
  expect(chanceOf({ triggers, tables: [certain] }, modifier)).toBeCloseTo(chance, 12);
});

test("each trigger that damage fires has its own chance, and the others have none", () => {
  const chance = { kind: "chance", die: "1d10", atLeast: 10, steps: link("a") };
  const others = [{ kind: "hit", critical: true }, { kind: "dropToZero" }, { kind: "hit", damage: 21 }].map(
    (moment) => on(moment, ...link("a")),
  );
  const triggers = [on(BIG, chance), on({ kind: "hit", damage: 20 }, chance), ...others];
  expect(chanceOf({ triggers, tables: [certain] })).toBeCloseTo(0.19, 12);
});

test("links between tables are followed round a loop, and a loop with no way out gives nothing", () => {
  const tables = [
    table("a", "1d2", [1, 1, link("b")], [2, 2, NOTHING]),
    table("b", "1d2", [1, 1, link("a")], [2, 2]),
  ];
  expect(chanceOf({ triggers: [big()], tables })).toBeCloseTo(1 / 3, 12);
  const closed = [table("a", "1d2", [1, 1, link("b")], [2, 2]), table("b", "1d2", [1, 2, link("b")])];
  expect(chanceOf({ triggers: [big()], tables: closed })).toBeCloseTo(0.5, 12);
});

test("a row that drops the character to 0 fires no further trigger", () => {
  const tables = [
    table("a", "1d4", [1, 1, [{ kind: "toZero" }]], [2, 4, NOTHING]),
    table("b", "1d2", [1, 1], [2, 2, NOTHING]),
  ];
  const chanceWith = (...when) => chanceOf({ triggers: [big(), { when, steps: link("b") }], tables }, 0);
  expect(chanceWith({ kind: "dropToZero" })).toBe(0);
  expect(chanceWith({ kind: "dropToZero" }, BIG)).toBeCloseTo(1 / 2, 12);
});

test("a damage type picks its own table", () => {
  const tables = [certain, { ...table("b", "1d2", [1, 1], [2, 2, NOTHING]), damageTypes: ["fire"] }];
  const ruleset = { triggers: [on(BIG, { kind: "table", table: "a", byDamageType: true })], tables };
  expect([
    chanceOf(ruleset, 0, { damageType: "fire" }),
    chanceOf(ruleset, 0, { damageType: "cold" }),
  ]).toEqual([0.5, 1]);
});

test("a table too large for odds leaves the chance unknown, also where another leads to it", () => {
  const huge = (id) => table(id, "100d1000000", [100, 200]);
  for (const tables of [[huge("a")], [table("a", "1d2", [1, 1, link("b")], [2, 2, NOTHING]), huge("b")]])
    expect(chanceOf({ triggers: [big()], tables })).toBeUndefined();
});

test("a DC from the damage, a bad failure and a modifier on the table all count", () => {
  const ofSave = (step, more) => chanceOf({ triggers: [on(BIG, step)], tables: [certain] }, 0, more);
  expect(ofSave(save("max(10, damage / 2)"), { damage: 31 })).toBeCloseTo(0.7, 12);
  expect(ofSave(save("15", { onFail: [], failBy: { margin: 5, steps: link("a") } }), {})).toBeCloseTo(
    0.5,
    12,
  );
  const triggers = [on(BIG, { kind: "table", table: "a", modifier: "injuries" })];
  const tables = [table("a", "1d4", [1, 3, NOTHING], [4, 4])];
  expect([0, 1, 9].map((injuries) => chanceOf({ triggers, tables }, 0, { injuries }))).toEqual([
    0.25, 0.5, 1,
  ]);
});
