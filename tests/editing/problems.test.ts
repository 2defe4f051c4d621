import { expect, test } from "vitest";
import { problemsOf } from "../../lib/editing/problems";
import { BUILT_IN } from "../../lib/rulesets/built-in";
import { row, ruleset, table } from "./sample";

const said = (draft) => problemsOf(draft).map(({ where, message }) => `${where}: ${message}`);

test("the built-in rulesets have no problems", () => {
  expect(BUILT_IN.flatMap(problemsOf)).toEqual([]);
});

test("a problem names its table, row and field, once", () => {
  const limp = row(2, 6, "Limp", {
    triggers: [{ when: [{ kind: "check", dc: 40.5, successes: 1 }], steps: [] }],
  });
  expect(problemsOf(ruleset(table("Bog", [row(1, 1, "Scar"), limp])))).toEqual([
    {
      path: "tables.0.rows.1.triggers.0.when.0.dc",
      where: '"Bog", row 2 "Limp", trigger 1, DC',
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
    "Trigger 1, table: Choose a table: this one is not there.",
    '"Bog", row 1 "Worse", step 1, table: Choose a table: this one is not there.',
  ]);
});

test("a row whose table is yet to be chosen says so, and nothing of ids", () => {
  const link = row(1, 6, "Worse", { instead: [{ kind: "table", table: "" }] });
  expect(said(ruleset(table("Bog", [link])))).toEqual([
    '"Bog", row 1 "Worse", step 1, table: Choose a table: this one is not there.',
  ]);
});
