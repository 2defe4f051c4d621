import type { BrowserContext, CDPSession, Page, Worker } from "@playwright/test";
import { type LaunchOptions, launch } from "./launch";
import { type OpenOptions, Sheet } from "./sheet";

/** One browser profile with the extension installed. */
export class Device {
  /** A tab on the character list, which the next sheet is opened in. */
  spare?: Sheet;

  private constructor(readonly context: BrowserContext) {}

  static async launch(options?: LaunchOptions): Promise<Device> {
    return new Device(await launch(options));
  }

  /** Opens a character in a tab of its own. */
  async openSheet(options: OpenOptions = {}): Promise<Sheet> {
    const { spare } = this;
    if (spare && !options.newTab) {
      this.spare = undefined;
      await spare.page.bringToFront();
      await spare.openFromList(options);
      return spare;
    }
    const sheet = new Sheet(await this.context.newPage());
    await sheet.open(options);
    return sheet;
  }

  /** Opens one of the extension's own pages, such as "popup.html", in a new tab. */
  async openPage(path: string): Promise<Page> {
    const page = await this.context.newPage();
    await page.goto(`chrome-extension://${await this.extensionId()}/${path}`);
    return page;
  }

  async extensionId(): Promise<string> {
    return new URL((await this.knownWorker()).url()).host;
  }

  /** The background worker, started if it was stopped: `(await device.worker()).evaluate(…)`. */
  async worker(): Promise<Worker> {
    const scopeURL = `chrome-extension://${await this.extensionId()}/`;
    await this.bringWorkerTo("running", (cdp) => cdp.send("ServiceWorker.startWorker", { scopeURL }));
    return this.knownWorker();
  }

  /** Stops the background worker, as the browser does when it idles. Any message wakes it. */
  async stopWorker(): Promise<void> {
    await this.knownWorker();
    await this.bringWorkerTo("stopped", (cdp) => cdp.send("ServiceWorker.stopAllWorkers"));
  }

  close(): Promise<void> {
    return this.context.close();
  }

  private async knownWorker(): Promise<Worker> {
    return this.context.serviceWorkers()[0] ?? this.context.waitForEvent("serviceworker");
  }

  private async bringWorkerTo(
    status: "running" | "stopped",
    command: (cdp: CDPSession) => Promise<unknown>,
  ): Promise<void> {
    const cdp = await this.context.newCDPSession(this.context.pages()[0] ?? (await this.context.newPage()));
    const reached = new Promise<void>((resolve) => {
      cdp.on("ServiceWorker.workerVersionUpdated", ({ versions }) => {
        if (versions.some((version) => version.runningStatus === status)) resolve();
      });
    });
    await cdp.send("ServiceWorker.enable");
    await command(cdp);
    await reached;
    await cdp.detach();
  }
}
