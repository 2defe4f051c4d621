/** Starting Chromium costs more than most tests do, so tests share a browser that is wiped between them. */
import type { BrowserContext, Page } from "@playwright/test";
import type { Browser } from "webextension-polyfill";
import { ORIGIN } from "../practice/serve";
import { ask } from "./ask";
import { Device } from "./device";
import type { LaunchOptions } from "./launch";
import { LEAN_FLAGS } from "./lean-flags";
import { Sheet } from "./sheet";

declare const chrome: Browser;

/** What these do to a browser is not wiped, so one that has seen any of them is not used again. */
const LASTING = {
  context: ["addInitScript", "exposeBinding", "exposeFunction", "routeWebSocket", "setOffline"],
  clock: ["fastForward", "install", "pauseAt", "resume", "runFor", "setFixedTime", "setSystemTime"],
  /** These spoil only their tab. */
  page: [
    "addScriptTag",
    "addStyleTag",
    "emulateMedia",
    "evaluate",
    "evaluateHandle",
    "exposeFunction",
    "route",
  ],
} as const;

function watchCalls<T extends object>(
  target: T,
  methods: readonly (keyof T)[],
  onCall: (...args: never) => void,
): void {
  for (const name of methods) {
    const method = target[name] as () => unknown;
    Reflect.set(target, name, (...args: never) => {
      onCall(...args);
      return method.apply(target, args);
    });
  }
}

/** Runs in a page of the extension's. Says whether the browser still takes writes to sync. */
async function wipeExtension(): Promise<boolean> {
  const { alarms, storage } = chrome;
  localStorage.clear();
  for (const { name = "" } of await indexedDB.databases()) {
    await new Promise((resolve, reject) =>
      Object.assign(indexedDB.deleteDatabase(name), { onsuccess: resolve, onerror: reject }),
    );
  }
  await Promise.all([alarms.clearAll(), storage.session.clear(), storage.local.clear()]);
  // Last, since it wakes the worker, which would put back whatever it still found on this device.
  await storage.sync.clear();
  return storage.sync.set({}).then(
    () => true,
    () => false,
  );
}

async function wipeSite(context: BrowserContext, page: Page): Promise<void> {
  const cdp = await context.newCDPSession(page);
  await cdp.send("Storage.clearDataForOrigin", { origin: ORIGIN, storageTypes: "all" });
  await cdp.detach();
}

async function welcomePage(context: BrowserContext): Promise<Page> {
  return context.pages()[1] ?? context.waitForEvent("page");
}

export class ReusableDevice {
  private changedForGood = false;
  private readonly spoiled = new WeakSet<Page>();
  private readonly routes: Parameters<BrowserContext["unroute"]>[] = [];

  private constructor(
    readonly device: Device,
    readonly extension: LaunchOptions["extension"],
    /** The tab that stays open and does the wiping. It runs none of the extension's code. */
    private readonly tab: Page,
  ) {
    const onCall = (): void => {
      this.changedForGood = true;
    };
    watchCalls(device.context, LASTING.context, onCall);
    watchCalls(device.context.clock, LASTING.clock, onCall);
    device.context.on("page", (page) => watchCalls(page, LASTING.page, () => this.spoiled.add(page)));
    watchCalls(device.context, ["newCDPSession"], (page: Page) => this.spoiled.add(page));
    watchCalls(device.context, ["route"], (...route: Parameters<BrowserContext["unroute"]>) =>
      this.routes.push(route),
    );
  }

  static async launch(extension: LaunchOptions["extension"]): Promise<ReusableDevice> {
    const device = await Device.launch({ extension, flags: LEAN_FLAGS });
    const tab = device.context.pages()[0] ?? (await device.context.newPage());
    await tab.goto(
      extension === null
        ? `${ORIGIN}/characters`
        : `chrome-extension://${await device.extensionId()}/manifest.json`,
    );
    // The welcome page opens by itself, and would otherwise do so in the middle of a test.
    if (extension !== null) await (await welcomePage(device.context)).close();
    return new ReusableDevice(device, extension, tab);
  }

  /** Makes it as it was when installed, less the welcome page. Says whether that could be done. */
  async wipe(): Promise<boolean> {
    const { device, tab } = this;
    const { context } = device;
    // The browser closes an extension's tabs when that is reloaded.
    if (this.changedForGood || tab.isClosed()) return false;
    await this.closeAllButOneSheet();
    if (this.extension !== null) {
      // This waits its turn, so the sheet has no request left that it would send again to the next worker.
      await ask(context, "party");
      await device.stopWorker();
      if (!(await tab.evaluate(wipeExtension))) return false;
      await device.worker();
    }
    // Not `unrouteAll`, which turns interception off: that hangs on a worker that has been stopped.
    for (const route of this.routes.splice(0)) await context.unroute(...route);
    await Promise.all([context.clearPermissions(), wipeSite(context, tab)]);
    await tab.evaluate(() => navigator.clipboard.writeText(""));
    return true;
  }

  /** Loading a page is the next most costly thing, so one sheet's tab stays, on the character list. */
  private async closeAllButOneSheet(): Promise<void> {
    const { device, tab, spoiled } = this;
    const others = device.context.pages().filter((page) => page !== tab);
    const kept = others.find((page) => page.url().startsWith(`${ORIGIN}/characters`) && !spoiled.has(page));
    device.spare = kept && new Sheet(kept);
    await Promise.all([
      ...others.map((page) => page !== kept && page.close()),
      device.spare?.startOver(),
      kept?.mouse.move(0, 0),
    ]);
  }
}
