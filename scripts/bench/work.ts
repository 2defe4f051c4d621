/** Whether ten times the work costs about ten times as much: the worker's own code, over storage in memory. */
import type { Command } from "../../lib/rules/commands";
import { Device } from "../../tests/store/support/device";
import { type Figure, ms, percentile } from "./report";

const RUNS = 5;
/** Half as much again as the work itself grows by. */
const MOST_GROWTH = 15;

async function cpuTime(prepare: (device: Device) => Promise<Command[]>): Promise<number> {
  const times: number[] = [];
  // The first run only warms the code up.
  for (let run = 0; run <= RUNS; run++) {
    const device = new Device("bench");
    const commands = await prepare(device);
    const start = process.cpuUsage();
    for (const command of commands) await device.play(command);
    const { user, system } = process.cpuUsage(start);
    times.push((user + system) / 1000);
  }
  return percentile(times.slice(1), 0.5);
}

function queuedHits(hits: number): Promise<number> {
  const hit: Command = { do: "hit", hit: { damage: 20, maxHp: 40, hp: 40 } };
  return cpuTime(async () => Array(hits).fill(hit));
}

/** Five festering wounds each roll a die a day, against more max HP than they can take. */
function days(count: number): Promise<number> {
  return cpuTime(async (device) => {
    await device.request({ reading: { facts: { maxHp: 100_000 } } });
    for (let wound = 0; wound < 5; wound++) await device.add("festering-wound");
    return [{ do: "rollThrough", happening: { do: "days", count } }];
  });
}

export async function workFigures(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [what, measure, little, much] of [
    ["queued hits", queuedHits, 20, 200],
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
