/** What is read from the sheet besides HP, as it changes. */
import type { Locator } from "@playwright/test";
import type { Device } from "../../scripts/browser/device";
import { DRUID, expect, test } from "./fixtures";
import { Player } from "./player";

function noted(device: Device) {
  const key = `play:${DRUID}`;
  return expect.poll(async () =>
    (await device.worker()).evaluate(async (key) => (await chrome.storage.local.get(key))[key]?.facts, key),
  );
}

/** The marks on an element and within it. */
function marksOn(element: Locator) {
  return expect.poll(() =>
    element.evaluate((root) =>
      [root, ...root.querySelectorAll("*")].flatMap(
        (each) => /→\d+/.exec(getComputedStyle(each, "::after").content) ?? [],
      ),
    ),
  );
}

test("each fact is noted when it alone changes, with no click", async ({ device, sheet }) => {
  await noted(device).toMatchObject({ level: 4, armorClass: 16, conditions: [], exhaustion: 0 });
  for (const [change, facts] of [
    [{ armorClass: 19 }, { armorClass: 19 }],
    [{ classes: [{ name: "Blood Hunter", level: 12, hitDie: 10 }] }, { level: 12 }],
    [{ campaign: { id: 8, name: "Winter" } }, { campaign: { id: "8", name: "Winter" } }],
    [{ conditions: ["Poisoned", "Prone"] }, { conditions: ["poisoned", "prone"] }],
    [{ exhaustion: 3 }, { conditions: ["poisoned", "prone"], exhaustion: 3 }],
    [{ damageTaken: 28 }, { deathFailures: 0 }],
    [{ deathSaves: { failures: 2, successes: 1 } }, { deathFailures: 2 }],
  ]) {
    await sheet.patch(change);
    await noted(device).toMatchObject(facts);
  }
});

test("on a phone, conditions are read from their pane, and a flying speed is not taken for walking", async ({
  device,
}) => {
  const character = { movement: "Flying", speed: 60, conditions: ["Prone"] };
  const sheet = await device.openSheet({ layout: "phone", character });
  await noted(device).toMatchObject({ armorClass: 16 });
  await noted(device).not.toHaveProperty("speed");
  await noted(device).not.toHaveProperty("conditions");
  await sheet.sidebar.openConditions();
  await noted(device).toMatchObject({ conditions: ["prone"], exhaustion: 0 });
  await sheet.patch({ conditions: [] });
  await noted(device).toMatchObject({ conditions: [] });
  await sheet.sidebar.close();

  const speed = sheet.page.locator(".ct-combat-mobile__extra--speed");
  await sheet.patch({ movement: "Walking", speed: 35 });
  await new Player(sheet.page).add("Limp");
  await marksOn(speed).toEqual(["→30"]);
  await sheet.patch({ movement: "Swimming" });
  await marksOn(speed).toEqual([]);
});

test("passive Perception is read and marked in both markups of the senses box", async ({ device, sheet }) => {
  await new Player(sheet.page).add("Damaged Eye");
  for (const [layout, senses, passivePerception] of [
    ["desktop", "saved", 15],
    ["desktop", "later", 16],
    ["phone", "later", 17],
  ] as const) {
    await sheet.open({ layout, settings: { senses }, character: { passivePerception } });
    await noted(device).toMatchObject({ passivePerception });
    const box = sheet.page.locator(".ct-senses-box");
    await marksOn(box).toEqual([`→${passivePerception - 5}`]);
    await marksOn(box.getByText("Perception").locator("..")).toHaveLength(1);
  }
});
