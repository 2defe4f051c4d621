import { expect, test } from "vitest";
import { namedElsewhere, withCopied, withOffTable } from "../../lib/editing/copying";
import { linesOf } from "../../lib/editing/lines";
import { problemsOf } from "../../lib/editing/problems";
import { BUILT_IN } from "../../lib/rulesets/built-in";
import { injuriesOf } from "../../lib/rulesets/schema";
import { row, ruleset, table } from "./sample";

test("effects and cures are copied apart, and never twice", () => {
  const from = BUILT_IN.flatMap(injuriesOf).find(({ id }) => id === "open-wound");
  const harmed = withCopied(row(1, 1, "Cut"), from, "effect");
  expect(harmed.effects).toEqual(from.effects);
  expect(linesOf(harmed.triggers).map(({ form }) => form.label)).toEqual(["Bleeding"]);
  expect(withCopied(harmed, from, "effect")).toBeUndefined();
  expect(withCopied(harmed, from, "cure").triggers).toEqual(from.triggers);
});

const leadingTo = (name, ...steps) => row(1, 1, name, { triggers: [{ when: [{ kind: "repeat" }], steps }] });
const become = (injury) => ({ kind: "become", injury });

test("a copied effect brings the injuries that it leads to, once each, off the tables", () => {
  const [cut, rot, fever] = [
    leadingTo("Cut", become("rot")),
    leadingTo("Rot", become("fever")),
    leadingTo("Fever", become("rot")),
  ];
  const theirs = ruleset(table("Fen", [cut, rot, fever]));
  const limp = withCopied(row(1, 6, "Limp"), cut, "effect");
  const ours = ruleset(table("Bog", [limp]));
  const whole = withOffTable(ours, namedElsewhere(limp, ours, theirs).injuries);
  expect(whole.offTable).toEqual([rot, fever].map(({ low, high, ...rule }) => rule));
  expect(problemsOf(whole)).toEqual([]);
  expect(withOffTable(whole, namedElsewhere(limp, whole, theirs).injuries)).toBe(whole);
});

test("the tables that it rolls on are named, unless the ruleset has them", () => {
  const cut = leadingTo("Cut", become("rot"), { kind: "table", table: "bog" });
  const theirs = ruleset(
    table("Fen", [cut, leadingTo("Rot", { kind: "table", table: "fen" })]),
    table("Bog"),
  );
  expect(namedElsewhere(cut, ruleset(table("Bog")), theirs).tables).toEqual([theirs.tables[0]]);
});
