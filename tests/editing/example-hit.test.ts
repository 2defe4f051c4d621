import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { needsOf } from "../../lib/editing/example-hit";
import { BUILT_IN } from "../../lib/rulesets/built-in";

test("the odds ask only for the numbers that the rules use", () => {
  const { ruleset: rising } = JSON.parse(readFileSync("docs/examples/rising-stakes.json", "utf8"));
  const [greatWounds, massiveDamage, classic] = BUILT_IN;
  expect(needsOf(greatWounds)).toEqual({ figures: ["saveModifier"], damageType: false, plainHits: true });
  expect(needsOf(massiveDamage).figures).toEqual(["saveModifier"]);
  expect(needsOf(classic)).toMatchObject({ figures: [], plainHits: false });
  expect(needsOf(rising).figures).toEqual(["saveModifier", "damage", "maxHp", "injuries"]);
});

test("with two thresholds, they ask how big the hit is", () => {
  const triggers = ["1/4", "1/2"].map((share) => ({ when: [{ kind: "hit", share }], steps: [] }));
  expect(needsOf({ triggers, tables: [] }).figures).toEqual(["damage", "maxHp"]);
});
