/** Rules that reach beyond HP: death saves, the game's conditions, named spells and changed rows. */
import { expect, test } from "./fixtures";
import { chooseRuleset, Player } from "./player";

test("under Classic a bad death save on the sheet gives an injury, which only its spell cures", async ({
  sheet,
  device,
}) => {
  await chooseRuleset(device, "Classic Lingering Injuries");
  const { dice, sidebar } = sheet;
  const player = new Player(sheet.page);
  const asked = player.card("Death save");
  await sheet.damage(28);
  await player.press("Skip");
  await sidebar.openHp();
  await dice.roll(dice.deathSave, [4]);
  await expect(asked.getByRole("spinbutton")).toHaveValue("4");
  await sheet.page.keyboard.press("Enter");
  await player.enter("d20", 1);
  await expect(asked).toContainText("Lost Eye");
  await player.press("Done");
  await expect(asked).toBeHidden();

  await sidebar.markDeathSave("failure");
  await expect(asked.getByRole("spinbutton")).toHaveValue("");
  await player.enter("Death save", 6);
  await player.press("Done");
  await sidebar.damage(1);
  await expect(player.card("Small hit")).toBeVisible();
  expect((await sheet.character()).deathSaves.failures).toBe(3);
  await sidebar.close();
  await player.openPanel();
  await player.press("History");
  await expect(player.panel.locator(".entry", { hasText: "Death save" })).toHaveCount(2);
  await expect(asked).toBeHidden();

  await player.press("Magic");
  await player.panel.getByRole("combobox").selectOption("9");
  await expect(player.panel.getByLabel("Lost Eye")).not.toBeChecked();
  await player.panel.getByRole("combobox").selectOption("7");
  await expect(player.panel.getByLabel("The spell was regenerate")).toBeChecked();
  await player.press("Apply");
  await expect(player.injuries).toHaveCount(0);
});

for (const layout of ["desktop", "phone"] as const) {
  test(`on ${layout} exhaustion is entered with a click, but never the level that kills`, async ({
    device,
  }) => {
    await chooseRuleset(device, "Exhausted When Downed");
    const sheet = await device.openSheet({ layout, character: { exhaustion: 4 } });
    const player = new Player(sheet.page);
    const offer = player.strip.getByRole("region", { name: "Conditions to enter" });
    const fall = async () => {
      await sheet.sidebar.damage(28);
      await sheet.sidebar.heal(28);
      await sheet.sidebar.close();
      await player.press("Done");
      await expect(offer).toContainText("exhaustion +1");
    };
    await fall();
    await player.press("Set on sheet");
    await expect(offer).toBeHidden();
    expect(await sheet.character()).toMatchObject({ exhaustion: 5 });

    await fall();
    if (layout === "phone") await player.press("Set on sheet");
    await expect(offer).toContainText("level 6, which is death");
    await expect(offer.getByRole("button", { name: /on sheet/ })).toBeHidden();
    expect(await sheet.character()).toMatchObject({ exhaustion: 5 });
  });
}
