import { expect, test } from "@playwright/test";
import { LISTEN_EVENT, ROLL_EVENT } from "../../lib/sheet/broker-relay";
import { parseRoll } from "../../lib/sheet/parse-roll";
import { launchFirefox } from "../../scripts/browser/firefox";
import { CAMPAIGN, DRUID } from "../../scripts/practice/characters";
import { ORIGIN } from "../../scripts/practice/serve";

test("in Firefox the extension starts in a Maps frame, and passes on the sheet's rolls", async () => {
  const { browser, page } = await launchFirefox();
  try {
    await page.goto(`${ORIGIN}/games/${CAMPAIGN.id}`);
    const frame = await page.waitForFrame((each) => each.url().includes("view=vtt"));
    await frame.waitForSelector("lingering-injuries");
    await frame.evaluate(
      (listen, roll) => {
        window.passedOn = [];
        document.addEventListener(roll, ({ detail }) => window.passedOn.push(JSON.parse(detail)));
        document.dispatchEvent(new Event(listen));
        window.practice.fixDice([12]);
      },
      LISTEN_EVENT,
      ROLL_EVENT,
    );
    await frame.waitForFunction(() => window.practice.brokerUse().subscribers === 1);
    await frame.locator(".ddbc-saving-throws-summary__ability--con button").click();
    await expect
      .poll(async () => parseRoll(await frame.evaluate(() => window.passedOn.at(-1)), String(DRUID)))
      .toMatchObject({ what: { kind: "save", ability: "con" }, total: 13 });
  } finally {
    await browser.close();
  }
});
