import { expect, test } from "vitest";
import { problemsOf } from "../../lib/editing/problems";
import { knitsInSplint, saveOr } from "../../lib/language/presets";
import { BUILT_IN } from "../../lib/rulesets/built-in";
import { row, ruleset, table } from "./sample";

const said = (draft) => problemsOf(draft).map(({ where, message }) => `${where}: ${message}`);

test("the built-in rulesets have no problems", () => {
  expect(BUILT_IN.flatMap((each) => problemsOf(each))).toEqual([]);
});

test("a problem names its table, row and field, once", () => {
  const limp = row(2, 6, "Limp", {
    triggers: [{ when: [{ kind: "check", dc: 40.5, successes: 1 }], steps: [] }],
  });
  expect(problemsOf(ruleset(table("Bog", [row(1, 1, "Scar"), limp])))).toEqual([
    {
      path: "tables.0.rows.1.triggers.0.when.0.dc",
      where: '"Bog", row 2 "Limp", a Medicine check, or another, DC',
      message: "Enter a whole number from 1 to 40.",
      table: "bog",
      row: "limp",
    },
  ]);
});

test("a backward range, a blank name and a bad die are each put to a field", () => {
  expect(
    said({ ...ruleset(table("Bog", [row(3, 1, "Scar"), row(4, 4, "")], { die: "0d6" })), name: " " }),
  ).toEqual([
    "Name: Give it a name.",
    '"Bog", die: A roll needs at least one die, with at least one side.',
    '"Bog", row 1 "Scar", to: The range starts above its end.',
    '"Bog", row 2, name: Give it a name.',
  ]);
});

test("deleting a table marks each trigger and row that rolled on it", () => {
  const link = row(1, 6, "Worse", { instead: [{ kind: "table", table: "gone" }] });
  const draft = { ...ruleset(table("Gone")), tables: [table("Bog", [link])] };
  expect(said(draft)).toEqual([
    "Trigger 1, a roll on a table, roll on: Choose a table: this one is not there.",
    '"Bog", row 1 "Worse", a roll on a table, roll on: Choose a table: this one is not there.',
  ]);
});

test("a row whose table is yet to be chosen says so, and nothing of ids", () => {
  const link = row(1, 6, "Worse", { instead: [{ kind: "table", table: "" }] });
  expect(said(ruleset(table("Bog", [link])))).toEqual([
    '"Bog", row 1 "Worse", a roll on a table, roll on: Choose a table: this one is not there.',
  ]);
});

test("a problem in a short form is named as its line shows it, also off the tables", () => {
  const rule = { id: "break", name: "Break", text: "", effects: [], triggers: knitsInSplint(Number.NaN, 7) };
  expect(problemsOf({ ...ruleset(table("Bog")), offTable: [rule] })).toMatchObject([
    {
      path: "offTable.0.triggers.0.when.0.dc",
      where: 'Off the tables, injury 1 "Break", a splint, Medicine DC',
      row: "break",
    },
  ]);
});

const withDc = (dc) => ({
  ...ruleset(table("Bog")),
  triggers: [{ when: [], steps: [saveOr({ ability: "con", dc: 10 }, saveOr({ ability: "dex", dc }))] }],
});

test("a problem deep in a trigger has the path of its field", () => {
  expect(problemsOf(withDc("1d4"))).toMatchObject([
    { path: "triggers.0.steps.0.onFail.0.dc", where: "Trigger 1, a save or a check, DC" },
  ]);
});

test("an unknown word in a formula is a slip, unless it came in a saved ruleset", () => {
  expect(said(withDc("damge / 2"))).toEqual([expect.stringContaining('DC: "damge" means nothing here')]);
  expect(problemsOf(withDc("8 + luck"), [withDc("8 + luck")])).toEqual([]);
});
