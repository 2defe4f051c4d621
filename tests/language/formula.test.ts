import { expect, test } from "vitest";
import { describeFormula, toDice } from "../../lib/language/formula";

const VALUES = { damage: 31, maxHp: 45, level: 5, injuries: 2, falls: 1, hitDie: 10 };

test.each([
  ["3", "3"],
  ["1d4 + 1", "1d4+1"],
  ["D100", "D100"],
  ["9 - 1d4", "-1d4+9"],
  ["max(10, damage / 2)", "15"],
  ["ceil(damage / 2)", "16"],
  ["10 + 5 × falls", "15"],
  ["1d10 + 2 * injuries", "1d10+4"],
  ["hit die + Level", "1d10+5"],
  ["max HP / 4", "11"],
  ["-injuries", "-2"],
  ["damage / (injuries - 2)", "0"],
  ["2 * maxHp * 0.7", "63"],
  ["ceil(level * 5 * 0.28)", "7"],
])("%s comes to %s", (formula, dice) => {
  expect(toDice(formula, VALUES)).toBe(dice);
});

test.each([
  ["2 * 1d4", "only be added"],
  ["luck + 1", '"luck" means nothing here'],
  ["3 +", "not a roll or a formula"],
  ["", "not a roll or a formula"],
  ["damage.length", "not a roll or a formula"],
  ["constructor(1)", "means nothing here"],
])("%j is refused with the reason", (formula, reason) => {
  expect(() => toDice(formula, VALUES)).toThrow(reason);
});

test.each([
  ["1d4+1", "1d4+1"],
  ["hitDie", "a hit die"],
  ["max(10, damage / 2)", "(the higher of 10 and half the damage)"],
  ["2 * (level + 1)", "(2 × (your level + 1))"],
  ["damage / (2 * level)", "(the damage ÷ (2 × your level))"],
])("%s reads as %s", (formula, words) => {
  expect(describeFormula(formula)).toBe(words);
});
