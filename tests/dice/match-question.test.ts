import { expect, test } from "vitest";
import { asTest, totalFor } from "../../lib/dice/match-question";

const tray = (dice, total, modifier = 0) => ({ what: { kind: "custom", dice }, total, modifier });
const asking = (stat) => ({ dice: "1d20", test: { stat, modifier: 3 } });

test.each([
  ["2d8", tray("2d8", 7), 7],
  ["d10", tray("1d10", 7), 7],
  ["1d4 + 1", tray("1d4", 2), 3],
  ["1d4+1", tray("1d4", 3, 1), 3],
  ["2d8", tray("1d8", 7), undefined],
  ["1d10", tray("1d100", 7), undefined],
  ["2d20kh1", tray("2d20", 30), undefined],
])("%s is answered only by the same dice from the tray", (dice, roll, total) => {
  expect(totalFor({ dice }, roll)).toBe(total);
});

test.each([
  ["con", { kind: "save", ability: "con" }, true],
  ["con", { kind: "check", ability: "con" }, false],
  ["con", { kind: "save", ability: "dex" }, false],
  ["con", { kind: "deathSave" }, false],
  ["str check", { kind: "check", ability: "str" }, true],
  ["medicine", { kind: "skill", skill: "Medicine" }, true],
])("a test of %s is answered only by its own roll", (stat, what, answers) => {
  expect(Boolean(asTest(asking(stat), { what }))).toBe(answers);
});

test("a bare d20 from the tray gets the save's modifier", () => {
  expect(asTest(asking("con"), tray("1d20", 12))).toMatchObject({ what: { kind: "save" }, total: 15 });
  expect(totalFor(asking("con"), tray("1d20", 12))).toBeUndefined();
});
