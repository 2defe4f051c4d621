import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { expect, test } from "./fixtures";

const AXE = readFileSync("node_modules/axe-core/axe.min.js", "utf8");

export async function violations(page: Page, within?: string, runOnly?: string[]) {
  // Loading axe costs as much as running it, and the builder would load it twice for every run.
  for (const frame of page.frames()) {
    if (!(await frame.evaluate(() => "axe" in window))) await frame.evaluate(AXE);
  }
  const axe = new AxeBuilder({ page, axeSource: ";" })
    .options({ resultTypes: ["violations"], runOnly })
    .setLegacyMode();
  const { violations } = await (within ? axe.include(within) : axe).analyze();
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(" ")}`);
}

/** What sticks out of the window, or scrolls sideways. */
export function overflowing(page: Page, parts: string) {
  return page.locator(parts).evaluateAll((elements) =>
    elements
      .filter((element) => {
        const { left, right, top, bottom } = element.getBoundingClientRect();
        const outside =
          element.matches(".card, .toast") &&
          (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight);
        return outside || element.scrollWidth > element.clientWidth;
      })
      .map((element) => element.outerHTML.slice(0, 80)),
  );
}

/** With `SCREENSHOTS=1`, saves a picture of the state in `test-results`. */
export async function photograph(page: Page, state: string) {
  if (process.env.SCREENSHOTS)
    await page.screenshot({ path: test.info().outputPath(`${state}.png`), animations: "disabled" });
}

/** One of the extension's own pages: wide and light, then narrow and dark. */
export async function inspectPage(page: Page, state: string) {
  for (const [colorScheme, width] of [
    ["light", 1280],
    ["dark", 360],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    await photograph(page, `${state}-${colorScheme}`);
    expect.soft(await violations(page), state).toEqual([]);
    expect.soft(await overflowing(page, "html"), state).toEqual([]);
  }
}
