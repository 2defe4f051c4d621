import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import type { Device } from "../../scripts/browser/device";
import { ORIGIN } from "../../scripts/practice/serve";
import { DRUID, test } from "./fixtures";

export const SAVED_PAGES = ["desktop-2026-02-05.html", "desktop-2026-03-06.html"];

/** Opens a saved page of the real sheet in a new tab, or skips the test where it is absent. */
export async function openSavedPage(device: Device, file: string): Promise<Page> {
  const path = fileURLToPath(new URL(`../../../shared/captures/${file}`, import.meta.url));
  test.skip(!existsSync(path), "Skipped: the saved pages are D&D Beyond's, and not part of the project.");
  const page = await device.context.newPage();
  await page.route(`${ORIGIN}/characters/${DRUID}`, (route) => route.fulfill({ path }));
  await page.goto(`${ORIGIN}/characters/${DRUID}`);
  return page;
}
