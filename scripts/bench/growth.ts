/** Whether a long campaign, or many characters, make anything slower or larger. */
import type { Page } from "@playwright/test";
import type { Response } from "../../lib/protocol/messages";
import type { CharacterReply, CharacterRequest } from "../../lib/protocol/request";
import type { Command } from "../../lib/rules/commands";
import { DRUID } from "../practice/characters";
import { type Figure, ms, percentile } from "./report";
import { onStage } from "./stage";

declare const chrome: { runtime: { sendMessage(request: unknown): Promise<Response> } };

/** "Flat" allows a quarter more, for noise. */
const FLAT = 1.25;
const SAMPLED_EVENTS = 60;
const LASTING = ["broken-arm", "broken-ribs", "internal-injury", "horrible-scar", "minor-scar"];

async function send(
  page: Page,
  character: number,
  command: Command,
): Promise<{ time: number; reply: CharacterReply }> {
  const sent: CharacterRequest = {
    character: String(character),
    id: crypto.randomUUID().slice(0, 8),
    command,
  };
  const { time, response } = await page.evaluate(async (sent) => {
    const start = performance.now();
    const response = await chrome.runtime.sendMessage({ method: "handleRequest", args: [sent] });
    return { time: performance.now() - start, response };
  }, sent);
  if ("error" in response) throw new Error(response.error);
  return { time, reply: response.value as CharacterReply };
}

/** Two events at a time: a big hit that gives a limp, and the rest that heals it. Gives each command's time. */
async function playEvents(page: Page, events: number, pause = 0): Promise<number[]> {
  const times: number[] = [];
  const play = async (command: Command): Promise<string> => {
    const { time, reply } = await send(page, DRUID, command);
    times.push(time);
    await page.waitForTimeout(pause);
    return reply.view.prompt?.question.key ?? "";
  };
  for (let played = 0; played < events; played += 2) {
    let question = await play({ do: "hit", hit: { damage: 14, maxHp: 28 } });
    for (const total of [5, 9]) question = await play({ do: "answer", question, answer: { total } });
    await play({ do: "rest", rest: "long" });
  }
  return times;
}

async function addCharacters(page: Page, from: number, to: number): Promise<void> {
  for (let index = from; index < to; index++) {
    for (const row of [...LASTING, ...LASTING])
      await send(page, DRUID + index, { do: "add", ruleset: "great-wounds", row });
  }
}

interface Cost {
  median: number;
  mean: number;
  heap: number;
}

async function measure(sender: Page, tab: Page): Promise<Cost> {
  await tab.waitForTimeout(4000);
  const times = await playEvents(sender, SAMPLED_EVENTS, 60);
  const mean = times.reduce((sum, time) => sum + time) / times.length;
  const cdp = await tab.context().newCDPSession(tab);
  await cdp.send("HeapProfiler.collectGarbage");
  return { median: percentile(times, 0.5), mean, heap: (await cdp.send("Runtime.getHeapUsage")).usedSize };
}

function compare(change: string, small: Cost, large: Cost): Figure[] {
  const mb = (bytes: number): string => `${(bytes / 1e6).toFixed(2)} MB`;
  return (
    [
      ["A command's median time", "median", ms],
      ["A command's mean time", "mean", ms],
      ["The tab's heap", "heap", mb],
    ] as const
  ).map(([what, cost, show]) => ({
    what: `${what}, ${change}`,
    value: `${show(small[cost])} → ${show(large[cost])}`,
    budget: { text: "at most a quarter more", holds: large[cost] <= small[cost] * FLAT },
  }));
}

export function growthFigures(): Promise<Figure[]> {
  return onStage(true, async ({ device, sheet, ui }) => {
    await ui.openPanel();
    const sender = await device.openPage("manifest.json");
    await sheet.page.bringToFront();
    await addCharacters(sender, 0, 3);
    await playEvents(sender, 100 - SAMPLED_EVENTS / 2);
    const early = await measure(sender, sheet.page);
    await playEvents(sender, 900 - SAMPLED_EVENTS);
    const late = await measure(sender, sheet.page);
    await addCharacters(sender, 3, 30);
    const crowded = await measure(sender, sheet.page);
    return [...compare("100 → 1,000 events", early, late), ...compare("3 → 30 characters", late, crowded)];
  });
}
