/** Whether ten times the work costs about ten times as much: the worker's own code, over storage in memory. */
import { Device } from "../../tests/store/support/device";
import { type Figure, ms, percentile } from "./report";

const RUNS = 5;
/** Half as much again as the work itself grows by. */
const MOST_GROWTH = 15;

type Work = () => Promise<unknown>;

async function cpuTime(prepare: (device: Device) => Promise<Work>): Promise<number> {
  const times: number[] = [];
  // The first run only warms the code up.
  for (let run = 0; run <= RUNS; run++) {
    const work = await prepare(new Device("bench"));
    const start = process.cpuUsage();
    await work();
    const { user, system } = process.cpuUsage(start);
    times.push((user + system) / 1000);
  }
  return percentile(times.slice(1), 0.5);
}

const HIT = { damage: 20, maxHp: 40, hp: 40 };

async function queueHits(device: Device, hits: number): Promise<void> {
  for (let hit = 0; hit < hits; hit++) await device.play({ do: "hit", hit: HIT });
}

function queuedHits(hits: number): Promise<number> {
  return cpuTime(async (device) => () => queueHits(device, hits));
}

/** Each is healed on the sheet before the next, and every save is made. */
function sheetHitsAnswered(hits: number): Promise<number> {
  return cpuTime(async (device) => async () => {
    let view = await device.request({ reading: { hp: { current: 40, temp: 0, max: 40 } } });
    for (let hit = 0; hit < hits; hit++) {
      await device.play({ do: "hit", hit: { ...HIT, onSheet: true } });
      view = await device.play({ do: "healed", amount: 20, from: { current: 20, temp: 0, max: 40 } });
    }
    while (view.prompt)
      view = await device.play({ do: "answer", question: view.prompt.question.key, answer: { total: 16 } });
  });
}

/** Five festering wounds each roll a die a day, against more max HP than they can take. */
function days(count: number): Promise<number> {
  return cpuTime(async (device) => {
    await device.request({ reading: { facts: { maxHp: 100_000 } } });
    for (let wound = 0; wound < 5; wound++) await device.add("festering-wound");
    return () => device.play({ do: "rollThrough", happening: { do: "days", count } });
  });
}

export async function workFigures(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [what, measure, little, much] of [
    ["queued hits", queuedHits, 20, 200],
    ["hits on the sheet, queued and then answered", sheetHitsAnswered, 50, 500],
    ["days with five dice a day", days, 36, 365],
  ] as const) {
    // The larger first, so that both are run by optimised code.
    const large = await measure(much);
    const small = await measure(little);
    figures.push({
      what: `CPU time for ${little} → ${much} ${what}`,
      value: `${ms(small)} → ${ms(large)}`,
      budget: { text: `at most ${MOST_GROWTH} times as much`, holds: large / small <= MOST_GROWTH },
    });
  }
  return figures;
}
