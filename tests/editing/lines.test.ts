import { expect, test } from "vitest";
import { withCopied } from "../../lib/editing/copying";
import { FAMILIAR } from "../../lib/editing/familiar";
import { linesOf, switched, VARIANTS } from "../../lib/editing/lines";
import { describeRow } from "../../lib/editing/wording";
import { wordsFor } from "../../lib/language/describe";
import { bleeds, bleedsUntilStaunched, endsWithMagic, saveToAct } from "../../lib/language/presets";
import { BUILT_IN } from "../../lib/rulesets/built-in";
import { injuriesOf } from "../../lib/rulesets/schema";
import { row } from "./sample";

const labels = (triggers) => linesOf(triggers).map(({ familiar }) => familiar.label);
const builtIn = BUILT_IN.flatMap(injuriesOf);

test("each familiar thing is found again as itself, however its switches are set", () => {
  for (const { familiar, ticked, template } of VARIANTS)
    expect(linesOf(template)).toMatchObject([{ familiar: { label: familiar.label }, ticked }]);
});

test("every field that a familiar thing shows exists", () => {
  for (const familiar of FAMILIAR) {
    const { slots } = VARIANTS.findLast((variant) => variant.familiar === familiar);
    expect(slots, familiar.label).toHaveLength(familiar.shows?.length ?? 0);
  }
});

test("the built-in injuries are made of familiar things alone", () => {
  for (const { name, triggers } of builtIn)
    expect(
      linesOf(triggers).flatMap((line) => line.triggers),
      name,
    ).toEqual(triggers);
});

test("a line stays while a field is blank, and never hides a field that it doesn't show", () => {
  expect(labels(bleedsUntilStaunched("end", "", Number.NaN, "1d"))).toEqual(["Bleeding"]);
  const cure = endsWithMagic(2);
  expect(labels([{ ...cure, while: "splinted" }])).toEqual([]);
  expect(labels([{ ...cure, when: [{ ...cure.when[0], moon: "full" }] }])).toEqual([]);
});

test("a switch keeps what was typed", () => {
  const staunched = switched(linesOf([bleeds("end", 3)])[0], 0, true);
  expect(staunched).toEqual(bleedsUntilStaunched("end", 3, 10, 10));
  expect(switched(linesOf(staunched)[0], 0, false)).toEqual([bleeds("end", 3)]);
});

test("a row reads as a sentence while a field is half typed", () => {
  const ribs = row(1, 1, "Ribs", {
    triggers: [saveToAct({ ability: "con", dc: "max(10," }), endsWithMagic(Number.NaN)],
  });
  expect(describeRow(ribs, wordsFor())).toBe(
    "Before each action: a save or a check (…) · Ends with healing magic (…).",
  );
});

test("effects and cures are copied apart, and never twice", () => {
  const from = builtIn.find(({ id }) => id === "open-wound");
  const harmed = withCopied(row(1, 1, "Cut"), from, "effect");
  expect(harmed.effects).toEqual(from.effects);
  expect(labels(harmed.triggers)).toEqual(["Bleeding"]);
  expect(withCopied(harmed, from, "effect")).toBeUndefined();
  expect(withCopied(harmed, from, "cure").triggers).toEqual(from.triggers);
});
