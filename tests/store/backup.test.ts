import { expect, test } from "vitest";
import { Refusal } from "../../lib/rules/commands";
import { BACKUP_LIMIT } from "../../lib/store/backup-limit";
import { seal } from "../../lib/store/envelope";
import { Device, houseRules, meet, pair } from "./support/device";

async function chrome() {
  const [device, twin] = pair();
  await device.request({ reading: { facts: { name: "Ysolde" } } });
  const limp = await device.add("limp");
  await device.page.changeSettings({ marks: false });
  await device.page.saveRuleset(houseRules());
  return { device, twin, limp, text: await device.page.exportBackup() };
}

test("a preview changes nothing, and the import then does what it said, once", async () => {
  const { device, text } = await chrome();
  const firefox = new Device("firefox");
  const preview = await firefox.page.importBackup(text, "preview");
  expect(preview).toEqual([
    { name: "Ysolde", changes: ["new here", "gains Limp", "history added"] },
    { name: "Ruleset: House rules", changes: ["new here"] },
    { name: "Settings", changes: ["marks on the sheet: on → off"] },
  ]);
  expect(firefox.local.peek()).toEqual({});
  expect(await firefox.page.importBackup(text, "apply")).toEqual(preview);
  expect(await firefox.stored()).toEqual(await device.stored());
  expect(await firefox.page.rulesets()).toContainEqual(houseRules());
  expect(await firefox.page.settings()).toMatchObject({ marks: false });
  expect((await firefox.page.importBackup(text, "apply")).flatMap(({ changes }) => changes)).toEqual([]);
  expect((await firefox.sheet.history("1")).log).toHaveLength(1);
});

test("an import merges: it keeps what is here, carries cures, and brings back nothing cured", async () => {
  const { device, limp, text } = await chrome();
  const firefox = new Device("firefox");
  await firefox.add("contusion");
  await firefox.page.importBackup(text, "apply");
  await device.cure(limp);
  const [ysolde] = await firefox.page.importBackup(await device.page.exportBackup(), "apply");
  expect(ysolde.changes).toContain("Limp has healed");
  await firefox.page.importBackup(text, "apply");
  expect(await firefox.injuries()).toEqual(["Contusion"]);
});

test("an import brings back a forgotten character and a deleted ruleset, on every device", async () => {
  const { device, twin, text } = await chrome();
  await device.page.forgetCharacter("1");
  await device.page.deleteRuleset("house");
  await meet(device, twin);
  await device.page.importBackup(text, "apply");
  await meet(device, twin);
  expect(await twin.injuries()).toEqual(["Limp"]);
  expect(await twin.page.rulesets()).toContainEqual(houseRules());
});

const changed = (change) => (text) => {
  const backup = JSON.parse(text);
  change(backup);
  return JSON.stringify(backup);
};

test.each([
  ["is empty", () => " \n", "is empty"],
  ["is not JSON", () => "name,injury\nYsolde,Limp", "not a Lingering Injuries backup"],
  ["is other JSON", () => JSON.stringify(houseRules()), "not a Lingering Injuries backup"],
  ["is cut off", (text) => text.slice(0, -1), "cut off"],
  ["is oversized", (text) => text.padEnd(BACKUP_LIMIT + 1), "20 MB limit"],
  ["is newer", changed((backup) => Object.assign(backup, { format: 3, documents: 0 })), "newer version"],
  ["has a newer part", changed(({ documents }) => documents.settings.format++), "newer version"],
  ["was edited", (text) => text.replace('"marks":false', '"marks":true'), 'damaged at "settings"'],
  ["has a stray part", changed(({ documents }) => Object.assign(documents, { x: {} })), "documents.x"],
  ["has a bad history", changed(({ histories }) => histories["character:1"].push(1)), "histories"],
  [
    "has a packed part",
    changed(({ documents }) => Object.assign(documents, { settings: seal(documents.settings.replica, 0) })),
    "documents.settings.packed",
  ],
])("a file that %s is refused with the cause, and changes nothing", async (_, damage, cause) => {
  const firefox = new Device("firefox");
  const error = await firefox.page.importBackup(damage((await chrome()).text), "apply").catch((e) => e);
  expect(error).toBeInstanceOf(Refusal);
  expect(error.message).toContain(cause);
  expect(firefox.local.peek()).toEqual({});
});
