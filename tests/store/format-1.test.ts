// The samples are what release 1.0 wrote. Never regenerate them: every later release must open them.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Device, UNDO } from "./support/device";

function sample(name) {
  return readFileSync(new URL(`fixtures/format-1-${name}.json`, import.meta.url), "utf8");
}

const OPENERS = {
  sync: (device) => device.area.set(JSON.parse(sample("sync"))),
  local: (device) => device.local.set(JSON.parse(sample("local"))),
  backup: (device) => device.page.importBackup(sample("backup"), "apply"),
};

async function opened(name) {
  const device = new Device(name);
  await OPENERS[name](device);
  expect(await device.sync()).toEqual([]);
  return device;
}

test.each(Object.keys(OPENERS))("the %s sample of format 1 opens whole", async (name) => {
  const device = await opened(name);
  expect(await device.page.settings()).toMatchObject({ daysPerLongRest: 2, marks: false });
  expect((await device.page.rulesets()).at(-1)).toMatchObject({
    name: "House rules",
    tables: [{ rows: [{ name: "Cracked Tooth" }] }],
  });
  expect(await device.page.characters()).toEqual([
    { id: "2", name: "Brannoch", injuries: 2, off: false, ruleset: "house" },
    { id: "1", name: "Ysoldé", injuries: 2, off: false },
  ]);
  expect(await device.stored()).toMatchObject({
    day: 3,
    conditions: [{ condition: "great-wound" }],
    scars: [{ name: "Contusion" }],
    injuries: [
      { rule: "great-wounds/broken-ribs", name: "Ogre's hug", note: "Don't <laugh> 🦴", restDays: 3 },
      { rule: "great-wounds/festering-wound", day: 2, drain: 4 },
    ],
  });
  expect((await device.request()).drain).toMatchObject({ maxHp: 36 });
  // In the sync sample this character is packed, and the other plain.
  device.character = "2";
  expect(await device.injuries()).toEqual(["Cracked Tooth", "Lost Eye"]);
  expect((await device.stored()).scars).toHaveLength(20);
  expect((await device.page.syncStatus()).setAside).toBe(0);
});

test.each(["local", "backup"])("the %s sample keeps its history", async (name) => {
  const { log } = await (await opened(name)).sheet.history("1");
  expect(log.map(({ kind }) => kind)).toEqual(["days", "add", "add", "magic", "add"]);
});

test("the local sample's half-answered prompt can be finished, and older events undone", async () => {
  const device = await opened("local");
  expect(await device.sheet.panelPlace()).toEqual({ open: true, side: "left" });
  expect((await device.request()).prompt).toMatchObject({ title: "20 damage", question: { dice: "2d8" } });
  expect((await device.answer(9)).injuries.at(-1).name).toBe("Limp");
  await device.play(UNDO);
  expect(await device.play(UNDO)).toMatchObject({ day: 2, conditions: [], drain: undefined });
});
