import { expect, test } from "@playwright/test";
import { launchFirefox } from "../../scripts/browser/firefox";
import { CAMPAIGN } from "../../scripts/practice/characters";
import { ORIGIN } from "../../scripts/practice/serve";

test("in Firefox, in a Maps frame, the sheet's dice fill in a save and an injury reaches an attack", async () => {
  const { browser, page } = await launchFirefox();
  try {
    await page.goto(`${ORIGIN}/games/${CAMPAIGN.id}?width=1100`);
    const frame = await page.waitForFrame((each) => each.url().includes("view=vtt"));
    const read = (selector: string, property: string) => () =>
      frame.$$eval(
        `lingering-injuries >>> ${selector}`,
        (all, key) => all.map((one) => one[key]).join(),
        property,
      );
    const roll = async (button: string, face: number) => {
      await frame.evaluate((next) => window.practice.fixDice([next]), face);
      await frame.locator(`${button} button`).click();
    };
    await expect.poll(read("button", "textContent")).toContain("Injuries");
    await frame.locator("[data-testid=hp-adjust-input]").fill("14");
    await frame.locator("button::-p-text(Damage)").click();
    await frame.waitForFunction(() => window.practice.brokerUse().subscribers === 1);
    await roll(".ddbc-saving-throws-summary__ability--con", 4);
    await expect.poll(read("[name=total]", "value")).toBe("5");
    await page.keyboard.press("Enter");
    await expect.poll(read("h3", "textContent")).toContain("Injury table");
    await page.keyboard.type("6\n");
    await expect.poll(read("[role=dialog]", "textContent")).toContain("Contusion");
    await page.keyboard.press("Enter");
    await expect.poll(read("[role=dialog]", "textContent")).toBe("");

    await roll(".ddbc-combat-attack__tohit", 1);
    await expect
      .poll(read("[role=status]", "textContent"))
      .toMatch(/Contusion: disadvantage\. 1 and \d+: 1 \+ 5 = 6/);
    await page.screenshot({ path: test.info().outputPath("attack.png") });
  } finally {
    await browser.close();
  }
});
