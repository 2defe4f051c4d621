import { expect, test } from "vitest";
import { readTables } from "../../lib/import";
import { brief, rowsOf } from "./helpers";

const table = (rows, more) => ({ type: "table", colLabels: ["d2", "Injury"], rows, ...more });
const saved = (...args) => JSON.stringify(table(...args));

test("an inline entry joins its words, dice and bonuses with no break", () => {
  const entries = [
    "Limp: lose ",
    { type: "dice", toRoll: [{ number: 2, faces: 4, modifier: -1 }] },
    " HP, with ",
    { type: "bonus", value: 2 },
    " to hide and ",
    { type: "bonusSpeed", value: -10 },
    " of {@footnote speed|on foot}.",
  ];
  expect(rowsOf(saved([["1-2", { type: "inline", entries }]]))).toEqual([
    "1..2|Limp|lose 2d4-1 HP, with +2 to hide and -10 ft. of speed (on foot).",
  ]);
});

test("a footnote joins the rows that carry its mark, and any other is about the table", () => {
  const rows = [
    ["1", "Limp*: you lag* for 1d4*2 days."],
    ["2**", "Scar"],
  ];
  const footnotes = ["* A crutch helps.", "{@note ** It fades.}", "Magic ends them all."];
  const text = JSON.stringify({ entries: ["Roll at 0 HP.", table(rows, { footnotes })] });
  expect(rowsOf(text)).toEqual([
    "1..1|Limp|you lag* for 1d4*2 days.\n* A crutch helps.",
    "2..2|Scar|** It fades.",
  ]);
  expect(readTables(text)[0].about).toBe("Roll at 0 HP.\nMagic ends them all.");
});

test("a padded 0 is 100", () => {
  const cell = (roll) => ({ type: "cell", roll });
  const rows = [
    [cell({ min: 1, max: 99, pad: true }), "Limp"],
    [cell({ exact: 0, pad: true }), "Scar"],
  ];
  expect(rowsOf(saved(rows, { colLabels: ["d100", "Injury"] }))).toEqual(["1..99|Limp|", "100..100|Scar|"]);
});

test.each([[["d4", "Injury"]], [["Injury"]]])(
  "rowLabels are the ranges, under the labels %j",
  (colLabels) => {
    expect(brief(saved([["Limp"], ["Scar"]], { colLabels, rowLabels: ["1-3", "4"] }))).toEqual([
      ["Imported table", "1d4", "1..3|Limp|", "4..4|Scar|"],
    ]);
  },
);

test("a row has the words of a table in its cell, and only the caption of one that is deeper", () => {
  const holding = (words, inner) => [["1-2", { entries: [words, inner] }]];
  const deepest = table([["1-2", "Left"]], { caption: "Side" });
  const text = saved(holding("Break:", table(holding("Arm", deepest))));
  expect(rowsOf(text)).toEqual(["1..2|Break|1-2 Arm\nSide", "1..2|Arm|Side\n1-2 Left", "1..2|Left|"]);
});
