/** From the start of the party page's load to the frame that has everyone. */
import type { Response } from "../../lib/protocol/messages";
import { DEFAULT_RULESET } from "../../lib/rulesets/built-in";
import { injuriesOf } from "../../lib/rulesets/schema";
import { Device } from "../browser/device";
import { type Figure, ms, percentile } from "./report";

declare const chrome: { runtime: { sendMessage(request: unknown): Promise<Response> } };

const [CHARACTERS, INJURIES, OPENINGS, BUDGET_MS] = [30, 10, 10, 300];

async function fill(device: Device): Promise<void> {
  const rows = injuriesOf(DEFAULT_RULESET).slice(0, INJURIES);
  const requests = Array.from({ length: CHARACTERS }, (_, at) => at + 1).flatMap((character) =>
    rows.map(({ id: row }) => ({
      character: String(character),
      id: row,
      command: { do: "rollThrough", happening: { do: "add", ruleset: DEFAULT_RULESET.id, row } },
      reading: { facts: { name: `Character ${character}`, campaign: { name: `Campaign ${character % 5}` } } },
    })),
  );
  const page = await device.openPage("icon/16.png");
  await page.evaluate(async (requests) => {
    for (const request of requests) {
      const response = await chrome.runtime.sendMessage({ method: "handleRequest", args: [request] });
      if ("error" in response) throw new Error(response.error);
    }
  }, requests);
  // Sync has its say before anything is timed.
  await page.waitForTimeout(5000);
  for (const other of device.context.pages().slice(1)) await other.close();
}

/** The time of the first frame that has every injury. */
async function timeOpening(device: Device): Promise<number> {
  const page = await device.context.newPage();
  await page.addInitScript((count) => {
    new MutationObserver((_, observer) => {
      if (document.querySelectorAll("article").length < count) return;
      observer.disconnect();
      // This runs once the frame is drawn, and ahead of the page's work on the next.
      requestAnimationFrame(() =>
        scheduler.postTask(() => console.log(performance.now()), { priority: "user-blocking" }),
      );
    }).observe(document, { subtree: true, childList: true });
  }, CHARACTERS * INJURIES);
  const painted = page.waitForEvent("console", (message) => message.type() === "log");
  await page.goto(`chrome-extension://${await device.extensionId()}/party.html`);
  const time = Number((await painted).text());
  await page.close();
  return time;
}

export async function partyFigures(): Promise<Figure[]> {
  const device = await Device.launch();
  try {
    await fill(device);
    const times: number[] = [];
    while (times.length < OPENINGS) times.push(await timeOpening(device));
    const median = percentile(times, 0.5);
    return [
      {
        what: `The party page with ${CHARACTERS} characters of ${INJURIES} injuries, to everyone drawn (median / slowest)`,
        value: `${ms(median)} / ${ms(Math.max(...times))}`,
        budget: { text: `median under ${BUDGET_MS} ms`, holds: median < BUDGET_MS },
      },
    ];
  } finally {
    await device.close();
  }
}
