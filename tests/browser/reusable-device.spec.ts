import { ReusableDevice } from "../../scripts/browser/reusable-device";
import { ORIGIN } from "../../scripts/practice/serve";
import { expect, test } from "./fixtures";
import { Player } from "./player";

test("a wiped browser has nothing of the last test's, and one that can't be wiped says so", async () => {
  const reusable = await ReusableDevice.launch(undefined);
  const { device } = reusable;
  const sheet = await device.openSheet({ layout: "tablet", character: { damageTaken: 5 } });
  await new Player(sheet.page).add("Limp");
  await (await device.openPage("manifest.json")).evaluate(async () => {
    localStorage.setItem("left", "behind");
    await new Promise((onsuccess) => Object.assign(indexedDB.open("left"), { onsuccess }));
    await chrome.storage.sync.set({ left: "behind" });
    await chrome.alarms.create("left", { delayInMinutes: 5 });
    await navigator.clipboard.writeText("left behind");
  });
  await (await device.worker()).evaluate(() => Object.assign(globalThis, { left: "behind" }));
  await device.context.route(`${ORIGIN}/**`, (route) => route.abort());

  expect(await reusable.wipe()).toBe(true);
  const [tab, ...others] = device.context.pages();
  expect(others.map((page) => page.url())).toEqual([`${ORIGIN}/characters`]);
  const found = await tab.evaluate(async () => [
    Object.keys(localStorage),
    await indexedDB.databases(),
    await chrome.storage.local.get(null),
    await chrome.storage.sync.get(null),
    await chrome.alarms.getAll(),
  ]);
  expect(JSON.stringify(found)).not.toMatch(/left|limp|Maren/);
  expect(await (await device.worker()).evaluate(() => "left" in globalThis)).toBe(false);
  await device.context.grantPermissions(["clipboard-read"]);
  const next = await device.openSheet();
  expect(next.page).toBe(sheet.page);
  expect(await next.hp()).toMatchObject({ current: 28 });
  await expect(new Player(next.page).foldedPanel).toHaveAccessibleName("Injuries");
  expect(next.page.viewportSize().width).toBe(1440);
  expect(await next.page.evaluate(() => navigator.clipboard.readText())).toBe("");

  // A tab in which a test has run a script of its own is not kept.
  expect(await reusable.wipe()).toBe(true);
  expect(next.page.isClosed()).toBe(true);

  await device.context.clock.install();
  expect(await reusable.wipe()).toBe(false);
  await device.close();
});
