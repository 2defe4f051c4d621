import { expect, test } from "@playwright/test";
import { launchFirefox } from "../../scripts/browser/firefox";
import { BARBARIAN, DRUID } from "../../scripts/practice/characters";
import { ORIGIN } from "../../scripts/practice/serve";

test("in Firefox a hit ends in an injury, which bleeds, outlives a reload and heals at a rest, and a monster gets one on the party page", async () => {
  const { browser, page } = await launchFirefox();
  const ours = (selector: string) => `lingering-injuries >>> ${selector}`;
  const text = (selector: string) => async () =>
    (await page.$$eval(ours(selector), (found) => found.map((element) => element.textContent))).join("|");
  // Puppeteer's own waiting sees no change inside a shadow root.
  const press = async (label: string) => {
    await expect.poll(text("button")).toContain(label);
    await page.click(ours(`button::-p-text(${label})`));
  };
  const [prompt, injuries] = [text("[role=dialog]"), text("article h3")];
  try {
    await page.goto(`${ORIGIN}/characters/${DRUID}`);
    await expect.poll(text("button")).toContain("Injuries");
    await page.locator("[data-testid=hp-adjust-input]").fill("14");
    await page.locator("button::-p-text(Damage)").click();
    await expect.poll(prompt).toMatch(/14 damage.*DC 13/);
    await page.keyboard.type("5\n");
    await expect.poll(prompt).toContain("2d8");
    await page.keyboard.type("16\n");
    await expect.poll(prompt).toContain("Open Wound");
    await page.screenshot({ path: test.info().outputPath("prompt.png") });

    await page.reload();
    await press("Injuries");
    await expect.poll(injuries).toContain("Open Wound");
    await press("Start turn");
    await expect.poll(() => page.evaluate(() => window.practice.character().damageTaken)).toBe(15);
    await press("Healer");
    await expect.poll(injuries).toContain("Staunched");

    await page.evaluate((id) => window.practice.navigate(`/characters/${id}`), BARBARIAN);
    await expect.poll(text("aside")).toContain("no record");
    await page.evaluate((id) => window.practice.navigate(`/characters/${id}`), DRUID);
    await expect.poll(injuries).toContain("Open Wound");

    await page.locator(".ct-character-header-desktop__group--long-rest [role=button]").click();
    await page.locator(".ct-button--confirm").click();
    await page.locator(".ct-button--is-confirming").click();
    await expect.poll(text(".stack")).toContain("Open Wound healed");
    expect(await injuries()).toBe("");

    await page.click(ours("button[aria-label='Party page']"));
    const findParty = async () => {
      for (const tab of await browser.pages()) if ((await tab.title()).endsWith("the party")) return tab;
    };
    await expect.poll(findParty).toBeDefined();
    const party = await findParty();
    await party.locator("[name=name]").fill("Ogre");
    await party.locator("[name=maxHp]").fill("59");
    await party.keyboard.press("Enter");
    for (const [field, number] of [
      ["Amount", 30],
      ["DC 13", 2],
      ["2d8", 16],
    ]) {
      await party.locator(`[aria-label=Ogre] input[aria-label*='${field}']`).fill(String(number));
      await party.keyboard.press("Enter");
    }
    await party.waitForSelector("[aria-label=Ogre] article[aria-label='Open Wound']");
    await party.screenshot({ path: test.info().outputPath("party.png") });
  } finally {
    await browser.close();
  }
});
