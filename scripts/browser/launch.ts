import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type BrowserContext, chromium } from "@playwright/test";
import { practiceResponse } from "../practice/serve";
import { ensureChromium } from "./chromium";
import { VIEWPORTS } from "./sheet";

export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));

const OFFLINE = [
  "--host-resolver-rules=MAP * ~NOTFOUND",
  "--no-proxy-server",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
];

/** With no window, a GPU is emulated, which costs more than drawing without one. */
const NO_GPU = ["--disable-gpu", "--disable-software-rasterizer"];

export interface LaunchOptions {
  /** The unpacked extension's folder, or `null` for none. By default, the build. */
  extension?: string | null;
  /** A profile folder to keep. By default, a temporary one that goes when the browser closes. */
  profile?: string;
  headed?: boolean;
  flags?: string[];
}

function extensionFlags(folder: string | null): string[] {
  if (folder === null) return [];
  if (!existsSync(join(folder, "manifest.json"))) {
    throw new Error(`There is no built extension in ${folder}. Run "npm run build" first.`);
  }
  return [`--disable-extensions-except=${folder}`, `--load-extension=${folder}`];
}

/** Chromium with the extension, cut off from the network, and the practice sheet at D&D Beyond's URL. */
export async function launch(options: LaunchOptions = {}): Promise<BrowserContext> {
  const { extension = join(DIST, "chrome-mv3"), profile = "", headed = false, flags = [] } = options;
  const context = await chromium.launchPersistentContext(profile, {
    args: [
      ...OFFLINE,
      ...extensionFlags(extension),
      ...(headed ? ["--window-size=1440,960"] : NO_GPU),
      ...flags,
    ],
    executablePath: ensureChromium(),
    headless: !headed,
    // In a real window the page follows the window's size.
    viewport: headed ? null : VIEWPORTS.desktop,
  });
  await context.route(/^https?:/, async (route) => {
    const response = await practiceResponse(route.request().url());
    await (response ? route.fulfill(response) : route.abort());
  });
  return context;
}
