/** What a newer version may write. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { field, items } from "../../lib/editing/cursor";
import { parseDraft, revised } from "../../lib/editing/draft";
import { readImport } from "../../lib/import";
import { greatWounds } from "../../lib/rulesets/great-wounds";
import { unknownInRule, unknownInRuleset } from "../../lib/rulesets/unknown";
import { toShareCode, toShareFile } from "../../lib/sharing/share";
import { Device, meet, pair } from "../store/support/device";

function objectsIn(value): object[] {
  if (typeof value !== "object" || value === null) return [];
  return [value, ...Object.values(value).flatMap(objectsIn)];
}

const word = fc.stringMatching(/^[a-z]{3,8}$/).map((letters) => `new${letters}`);
const value = fc.oneof(
  fc.integer(),
  fc.string(),
  fc.boolean(),
  fc.array(fc.nat()),
  fc.dictionary(word, fc.string(), { noNullPrototype: true }),
);

/** Adds a field to any object, or a part of a new kind to any list of parts. */
function withInventions(inventions) {
  const ruleset = JSON.parse(JSON.stringify({ ...greatWounds, id: "future", name: "Future", options: {} }));
  const all = objectsIn(ruleset);
  const lists = all.flatMap((object) =>
    ["when", "steps", "effects", "onFail"].flatMap((key) =>
      Array.isArray(object[key]) ? [object[key]] : [],
    ),
  );
  const objects = all.filter((object) => !Array.isArray(object));
  for (const [luck, name, value] of inventions) {
    if (luck % 2) lists[luck % lists.length].push({ kind: name, size: value });
    else objects[(luck / 2) % objects.length][name] = value;
  }
  return ruleset;
}

const held = async (device: Device) => (await device.page.rulesets()).find(({ id }) => id === "future");

test("invented kinds and fields survive an edit, sync, a backup and sharing, and are each shown as text", async () => {
  const inventions = fc.array(fc.tuple(fc.noBias(fc.nat()), word, value), { minLength: 1, maxLength: 12 });
  const property = fc.asyncProperty(inventions, async (inventions) => {
    const ruleset = withInventions(inventions);
    const [a, b] = pair();
    await a.page.saveRuleset(ruleset);
    const saved = await held(a);
    let draft = "";
    const root = {
      value: saved,
      path: "",
      set: (next) => (draft = JSON.stringify({ ruleset: next, base: 0 })),
    };
    field(items(field(items(field(root, "tables"))[0], "rows"))[7], "text").set("Edited");
    await a.page.saveRuleset(revised(parseDraft(draft).ruleset, saved));
    await meet(a, b);
    const restored = new Device("restored");
    await restored.page.importBackup(await b.page.exportBackup(), "apply");
    const arrived = readImport(toShareFile(readImport(toShareCode(await held(restored))).ruleset)).ruleset;

    ruleset.tables[0].rows[7].text = "Edited";
    expect(arrived).toEqual({ ...ruleset, revision: 2, ancestors: arrived.ancestors });
    const shown = [...unknownInRuleset(arrived), ...arrived.tables[0].rows.flatMap(unknownInRule)].join();
    for (const [, name] of inventions) expect(shown).toContain(name);
  });
  await fc.assert(property, { seed: 13, numRuns: 60 });
});

test("the rest of a rule works, and an injury carries what is unknown to another device and back", async () => {
  const [a, b] = pair();
  const ruleset = withInventions([]);
  const limp = ruleset.tables[0].rows[7];
  limp.effects.push(
    { kind: "glow", colour: "green" },
    { kind: "edge", edge: "disadvantage", on: "luck rolls" },
  );
  limp.triggers.push({ when: [{ kind: "fullMoon" }], steps: [{ kind: "end" }] });
  ruleset.triggers[1].mood = "grim";
  ruleset.triggers[1].steps.unshift({ kind: "howl" });
  await a.page.saveRuleset(ruleset);
  await a.page.changeSettings({ ruleset: "future" });
  await a.request({ reading: { facts: { speed: 30 } } });
  const { prompt } = await a.play({ do: "hit", hit: { damage: 2, hp: 2, maxHp: 40, dropped: true } });
  expect(prompt.notes).toMatchObject([
    { title: expect.stringContaining("howl"), detail: expect.stringContaining("update") },
  ]);
  const view = await a.answer(9);
  expect(view).toMatchObject({
    speed: { to: 25 },
    rolls: [],
    injuries: [{ unknown: ["glow (colour: green)", expect.stringContaining("luck rolls"), "fullMoon"] }],
  });

  await meet(a, b);
  await b.play({ do: "edit", injury: view.injuries[0].id, note: "left" });
  await meet(b, a);
  expect((await a.stored()).injuries).toMatchObject([
    { note: "left", custom: { effects: limp.effects, triggers: limp.triggers } },
  ]);
});
