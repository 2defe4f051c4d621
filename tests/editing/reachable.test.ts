import { expect, test } from "vitest";
import { rolledTables } from "../../lib/editing/reachable";
import { row, ruleset, table } from "./sample";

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

test("a step with no table of its own may roll on any", () => {
  const ours = ruleset(table("Bog"), table("Fen"));
  ours.triggers[0].steps = [{ kind: "table" }];
  expect([...rolledTables(ours)]).toEqual(["bog", "fen"]);
});
