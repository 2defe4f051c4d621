import type { Page } from "@playwright/test";
import { expect, test } from "./fixtures";
import { chooseRuleset, Player } from "./player";
import { openSavedPage, SAVED_PAGES } from "./saved-pages";

/** Each mark, after the first word or two of the row that it is in. */
function marks(page: Page) {
  return page.locator(".ct-character-sheet *").evaluateAll((elements) =>
    elements.flatMap((element) => {
      const [, mark] = /^"([^"]+)" \//.exec(getComputedStyle(element, "::after").content) ?? [];
      const row = element.closest(".ddbc-combat-attack, .ddbc-ability-summary, [class*=styles_box]");
      const label = row?.querySelector("[class*=__label], [data-testid$=-label]") ?? element;
      const name = /[A-Za-z][a-z]+( [A-Z][a-z]+)?/.exec(label.textContent)?.[0];
      return mark ? `${name} ${mark}` : [];
    }),
  );
}

for (const file of SAVED_PAGES) {
  test(`on the real page ${file} attacks, checks and conditions are marked, and say why`, async ({
    device,
  }) => {
    const page = await openSavedPage(device, file);
    const player = new Player(page);
    const attacks = async () =>
      (await marks(page)).filter((mark) => /Longbow|Guiding|Starry|Unarmed/.test(mark));
    await player.injure("Contusion");
    await expect.poll(attacks).toEqual(["Guiding Bolt DIS?", "Guiding Bolt DIS?", "Unarmed Strike DIS"]);
    await page
      .locator(".ddbc-combat-attack", { hasText: "Unarmed Strike" })
      .getByRole("button")
      .first()
      .focus();
    await expect(page.getByRole("tooltip").getByText("Contusion: disadvantage.")).toBeVisible();

    await player.injure("Damaged Eye", "Concussion");
    await player.openPanel();
    await player.press("Remove Contusion");
    await player.press("Add hit");
    await player.panel.getByLabel("Damage").fill("14");
    await player.press("Check this hit");
    await expect
      .poll(attacks)
      .toEqual(["Longbow DIS", "Guiding Bolt DIS?", "Guiding Bolt DIS?", "Starry Form DIS"]);
    await expect
      .poll(() => marks(page))
      .toEqual(
        expect.arrayContaining(["Intelligence DIS", "int DIS", "Arcana DIS", "Add Active Great wound"]),
      );
  });
}

test("initiative and death saves are marked on every layout, and pointing at a mark says why", async ({
  sheet,
  device,
}) => {
  const { page } = sheet;
  const player = new Player(page);
  await chooseRuleset(device, "Massive Damage");
  await player.injure("Open Wound");
  await sheet.damage(14);
  await player.enter("DC 15", 1);
  await player.enter("d10", 7);
  await player.press("Skip");
  await sheet.dice.initiative.hover();
  await expect(page.getByRole("tooltip")).toHaveText("Dazed: disadvantage.");
  await sheet.patch({ damageTaken: 28 });
  for (const layout of ["desktop", "tablet", "phone"] as const) {
    await sheet.resize(layout);
    await expect
      .poll(() => marks(page))
      .toEqual(
        expect.arrayContaining([
          "Initiative DIS",
          "Strength DIS",
          "Longbow DIS",
          expect.stringMatching(/^(Failure|undefined) DIS$/),
        ]),
      );
  }
});
