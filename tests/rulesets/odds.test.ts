import { expect, test } from "vitest";
import { injuryChance } from "../../lib/rulesets/odds";

const table = (id, die, ...rows) => ({
  id,
  die,
  rows: rows.map(([low, high, instead]) => ({ low, high, instead })),
});
const big = (more) => ({ on: { percentOfMax: 50 }, table: "a", ...more });
const link = (to) => ({ kind: "table", table: to });
const NOTHING = { kind: "nothing" };
const certain = table("a", "1d2", [1, 2]);

test.each([
  [0, 0.6],
  [5, 0.35],
  [12, 0],
  [-9, 1],
])("at %i, a DC 13 save lets through %d", (modifier, chance) => {
  const triggers = [big({ save: { ability: "con", dc: 13 } })];
  expect(injuryChance({ triggers, tables: [certain] }, modifier)).toBeCloseTo(chance, 12);
});

test("each trigger that damage fires has its own chance, and the others have none", () => {
  const chance = { die: "1d10", atLeast: 10 };
  const triggers = [
    big({ chance }),
    big({ on: { damage: 20 }, chance }),
    big({ on: { critical: true, dropToZero: true } }),
  ];
  expect(injuryChance({ triggers, tables: [certain] }, 0)).toBeCloseTo(0.19, 12);
});

test("links between tables are followed round a loop, and a loop with no way out gives nothing", () => {
  const tables = [
    table("a", "1d2", [1, 1, link("b")], [2, 2, NOTHING]),
    table("b", "1d2", [1, 1, link("a")], [2, 2]),
  ];
  expect(injuryChance({ triggers: [big()], tables }, 0)).toBeCloseTo(1 / 3, 12);
  const closed = [table("a", "1d2", [1, 1, link("b")], [2, 2]), table("b", "1d2", [1, 2, link("b")])];
  expect(injuryChance({ triggers: [big()], tables: closed }, 0)).toBeCloseTo(0.5, 12);
});

test("a row that drops the character to 0 fires no further trigger", () => {
  const tables = [
    table("a", "1d4", [1, 1, { kind: "toZero" }], [2, 4, NOTHING]),
    table("b", "1d2", [1, 1], [2, 2, NOTHING]),
  ];
  const chanceWith = (on) => injuryChance({ triggers: [big(), { on, table: "b" }], tables }, 0);
  expect(chanceWith({ dropToZero: true })).toBe(0);
  expect(chanceWith({ dropToZero: true, percentOfMax: 50 })).toBeCloseTo(1 / 2, 12);
});

test("a damage type picks its own table", () => {
  const tables = [certain, { ...table("b", "1d2", [1, 1], [2, 2, NOTHING]), damageTypes: ["fire"] }];
  const ruleset = { triggers: [big({ byDamageType: true })], tables };
  expect([injuryChance(ruleset, 0, "fire"), injuryChance(ruleset, 0, "cold")]).toEqual([0.5, 1]);
});

test("a table too large for odds gives no chance of injury", () => {
  expect(
    injuryChance({ triggers: [big()], tables: [table("a", "100d1000000", [100, 200])] }, 0),
  ).toBeUndefined();
});
