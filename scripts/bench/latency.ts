/** From the click on Damage to the frame that shows its answer. */
import { type Figure, ms, percentile } from "./report";
import { onStage, type Stage } from "./stage";

const HITS = 60;
/** A quick player: from one key to the next, and from the last key to the click. */
const KEY_MS = 100;
const REACH_MS = 200;

/** With no extension, the answer is the sheet's own new number. */
async function timeHit({ sheet }: Stage, prompted: boolean): Promise<number> {
  const timing = await sheet.page.evaluateHandle((prompted) => {
    const host = document.querySelector("lingering-injuries")?.shadowRoot;
    const watched = (prompted ? host : document.querySelector(".ct-quick-info__health")) as Node & ParentNode;
    let clicked = Number.NaN;
    addEventListener(
      "click",
      ({ timeStamp }) => {
        clicked = timeStamp;
      },
      { capture: true, once: true },
    );
    const painted = new Promise<number>((resolve) => {
      new MutationObserver((_, observer) => {
        if (prompted ? !watched.querySelector("[role=dialog]") : !watched.textContent?.includes("14")) return;
        observer.disconnect();
        // This runs once the frame is drawn, and ahead of any timer that was waiting for it.
        requestAnimationFrame(() =>
          scheduler.postTask(() => resolve(performance.now() - clicked), { priority: "user-blocking" }),
        );
      }).observe(watched, { subtree: true, childList: true, characterData: true });
    });
    return { painted };
  }, prompted);
  const button = await sheet.hpBox.getByRole("button", { name: "Damage" }).boundingBox();
  await sheet.hpBox.getByTestId("hp-adjust-input").focus();
  await sheet.page.keyboard.type("14", { delay: KEY_MS });
  await sheet.page.waitForTimeout(REACH_MS - KEY_MS);
  // A bare click: a locator's own checks would run script in the page meanwhile.
  await sheet.page.mouse.click((button?.x ?? 0) + 8, (button?.y ?? 0) + 8);
  return timing.evaluate(({ painted }) => painted);
}

function timeHits(worker: "none" | "awake" | "stopped"): Promise<number[]> {
  return onStage(worker !== "none", async (stage) => {
    const { device, sheet, ui } = stage;
    const times: number[] = [];
    while (times.length < HITS) {
      if (worker === "stopped") await device.stopWorker();
      await sheet.page.waitForTimeout(100);
      times.push(await timeHit(stage, worker !== "none"));
      if (worker !== "none") {
        await ui.enterTotal(20);
        await ui.prompt.getByRole("button", { name: "Done" }).click();
      }
      await sheet.heal(14);
      await sheet.page.waitForTimeout(500);
    }
    return times;
  });
}

export async function latencyFigures(): Promise<Figure[]> {
  const spread = (times: number[]): string =>
    `${ms(percentile(times, 0.5))} / ${ms(percentile(times, 0.95))}`;
  const bare = await timeHits("none");
  const figures: Figure[] = [];
  for (const [worker, slowest, added] of [
    ["awake", 50, 10],
    ["stopped", 150, 20],
  ] as const) {
    const times = await timeHits(worker);
    const more = percentile(times, 0.5) - percentile(bare, 0.5);
    figures.push(
      {
        what: `Damage to painted prompt, worker ${worker} (median / p95)`,
        value: spread(times),
        without: spread(bare),
        budget: { text: `p95 under ${slowest} ms`, holds: percentile(times, 0.95) < slowest },
      },
      {
        what: `Median added to the sheet's own paint, worker ${worker}`,
        value: ms(more),
        budget: { text: `at most ${added} ms`, holds: more <= added },
      },
    );
  }
  return figures;
}
