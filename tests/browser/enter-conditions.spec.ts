import { expect, test } from "./fixtures";
import { inPage } from "./in-page";

test.use({ extension: null });

const script = inPage("lib/sheet/enter-conditions.ts", "ours");

async function enter({ page }, change) {
  await page.addScriptTag(await script);
  return page.evaluate((to) => ours.enterConditions({ add: [], remove: [], ...to }), change);
}

test("conditions and exhaustion are entered on every layout, and entering them twice changes nothing", async ({
  sheet,
}) => {
  const change = { add: ["prone", "stunned", "blinded"], remove: ["poisoned", "charmed"], exhaustion: 2 };
  for (const layout of ["desktop", "tablet", "phone"] as const) {
    await sheet.open({
      layout,
      character: { conditions: ["Blinded", "Deafened", "Poisoned"], exhaustion: 3 },
    });
    await sheet.sidebar.openHp();
    for (const _ of ["once", "twice"]) {
      expect(await enter(sheet, change)).toBe(true);
      expect(await sheet.character()).toMatchObject({
        conditions: ["Blinded", "Deafened", "Prone", "Stunned"],
        exhaustion: 2,
      });
    }
    expect(await enter(sheet, { exhaustion: 0 })).toBe(true);
    expect((await sheet.character()).exhaustion).toBe(0);
  }
});

test("what the sheet can't take is refused whole, and what it already shows opens no pane", async ({
  sheet,
}) => {
  expect(await enter(sheet, { remove: ["prone"], exhaustion: 0 })).toBe(true);
  await expect(sheet.sidebar.root).toBeHidden();
  expect(await enter(sheet, { add: ["prone", "peckish"] })).toBe(false);
  expect(await enter(sheet, { add: ["prone"], exhaustion: 6 })).toBe(false);
  await sheet.patch({ canEdit: false });
  expect(await enter(sheet, { add: ["prone"] })).toBe(false);
  expect(await sheet.character()).toMatchObject({ conditions: [], exhaustion: 0 });
});
