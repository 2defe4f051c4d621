import fc from "fast-check";
import { expect, test } from "vitest";
import { parseRoll } from "../../lib/dice/parse-roll";
import { rollMessage } from "../../scripts/practice/roll-message";

const message = (action, type, faces = [11], more = {}, envelope = {}) =>
  rollMessage(
    { action, type, dice: [{ sides: 20, faces }], modifier: 2, ...more },
    { character: 901, rollId: "r1", ...envelope },
  );
const parse = (sent) => parseRoll(JSON.stringify(sent), "901");
const together = (first, ...others) => ({
  ...first,
  data: { ...first.data, rolls: [first, ...others].flatMap(({ data }) => data.rolls) },
});

test.each([
  ["con", "save", { kind: "save", ability: "con" }],
  ["DEX", "Check", { kind: "check", ability: "dex" }],
  ["animal handling", "check", { kind: "skill", skill: "Animal Handling" }],
  ["Dagger (silvered)", "to hit", { kind: "attack", name: "Dagger (silvered)", range: "unknown" }],
  ["Death", "to hit", { kind: "attack", name: "Death", range: "unknown" }],
  ["Initiative", "roll", { kind: "initiative" }],
  ["Death", "save", { kind: "deathSave" }],
  // As Beyond20 rewrites them.
  ["Acrobatics (+2)", "check", { kind: "skill", skill: "Acrobatics" }],
  ["Acrobatics(+2)", "to hit", { kind: "skill", skill: "Acrobatics" }],
  ["Constitution Save (+2)", "to hit", { kind: "save", ability: "con" }],
  ["Strength (-1)", "to hit", { kind: "check", ability: "str" }],
  ["Initiative", "check", { kind: "initiative" }],
  ["Death Saving Throw", "to hit", { kind: "deathSave" }],
])("%s, of type %s, is known for what it is", (action, type, what) => {
  expect(parse(message(action, type))).toEqual({ id: "r1", what, d20s: [11], modifier: 2, total: 13 });
});

test.each([
  ["advantage", 17],
  ["disadvantage", 8],
])("a roll with %s keeps both dice in order", (edge, total) => {
  expect(parse(message("con", "save", [15, 6], { edge }))).toMatchObject({
    edge,
    d20s: [15, 6],
    modifier: 2,
    total,
  });
});

test("a bonus die counts as part of the modifier", () => {
  const dice = [
    { sides: 20, faces: [9] },
    { sides: 4, faces: [3] },
  ];
  expect(parse(message("con", "save", [], { dice }))).toMatchObject({ d20s: [9], modifier: 5, total: 14 });
});

test("of Beyond20's two separate d20s the first counts, and damage sent along is ignored", () => {
  const damage = message("Longbow", "damage", [], { dice: [{ sides: 8, faces: [7] }] });
  const roll = parse(together(message("Longbow", "to hit", [3]), message("Longbow", "to hit", [18]), damage));
  expect(roll).toMatchObject({ edge: undefined, d20s: [3, 18], modifier: 2, total: 5 });
});

test("dice from the tray are named, in one entry or in several", () => {
  const tray = (...dice) => message("custom", "roll", [], { dice, modifier: 0 });
  const [d8s, d20] = [
    { sides: 8, faces: [3, 4] },
    { sides: 20, faces: [12] },
  ];
  expect(parse(tray(d8s))).toEqual({
    id: "r1",
    what: { kind: "custom", dice: "2d8" },
    d20s: [],
    modifier: 0,
    total: 7,
  });
  for (const mixed of [tray(d20, d8s), together(tray(d20), tray(d8s))])
    expect(parse(mixed)).toMatchObject({ what: { dice: "1d20+2d8" }, d20s: [12], modifier: 0, total: 19 });
});

test.each([
  ["another character's roll", message("con", "save", [11], {}, { character: 902 })],
  ["a monster's with the same id", { ...message("con", "save"), entityType: "monster" }],
  ["a roll whose dice have not landed", message("con", "save", [11], {}, { stage: "deferred" })],
  ["damage", message("Nature", "damage")],
  ["a check that we don't know", message("Basket Weaving", "check")],
  ["a d20 showing 21", message("con", "save", [21])],
  ["a d20 showing 0", message("con", "save", [0])],
  ["a fraction", message("con", "save", [11], { modifier: 0.5 })],
  ["a huge total", message("con", "save", [11], { modifier: 1e9 })],
  ["a save with no dice", message("con", "save", [])],
  ["an empty tray", message("custom", "roll", [])],
  ["a very long name", message("x".repeat(201), "to hit")],
])("%s is not heard", (_, sent) => {
  expect(parse(sent)).toBeUndefined();
});

test("whatever is put in any part of a message, the result is a whole roll or nothing", () => {
  const paths = (value) =>
    Object.entries(typeof value === "object" ? value : {}).flatMap(([key, inner]) => [
      [key],
      ...paths(inner).map((path) => [key, ...path]),
    ]);
  const good = message("con", "save", [15, 6], { edge: "disadvantage" });
  fc.assert(
    fc.property(fc.constantFrom(...paths(good)), fc.jsonValue({ maxDepth: 2 }), (path, junk) => {
      const sent = structuredClone(good);
      path.slice(0, -1).reduce((part, key) => part[key], sent)[path.at(-1)] = junk;
      const roll = parse(sent);
      return !roll || [roll.total, roll.modifier, ...roll.d20s].every(Number.isInteger);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
