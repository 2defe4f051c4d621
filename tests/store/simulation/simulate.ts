/** One seeded run: three devices play and suffer, then the network heals and all must agree. */
import assert from "node:assert/strict";
import { Chance } from "../support/chance";
import { MOVES } from "./moves";
import { Oracle } from "./oracle";
import { CHARACTERS, Player, type World } from "./player";
import { Server } from "./service";

const STEPS = 25;
const ROUNDS_TO_SETTLE = 12;
const YEAR = 365 * 24 * 3_600_000;

/** Runs `work` under a device's wrong clock, and fails if it so much as looks at it. */
export async function underClock(now: () => number, work: () => unknown): Promise<void> {
  const real = { Date, performance };
  let looks = 0;
  const look = (): number => {
    looks++;
    return now();
  };
  const skewed = new Proxy(Date, {
    construct: () => new real.Date(look()),
    get: (target, name) => (name === "now" ? look : Reflect.get(target, name)),
  });
  Object.assign(globalThis, { Date: skewed, performance: { now: look } });
  try {
    await work();
  } finally {
    Object.assign(globalThis, real);
  }
  assert.equal(looks, 0, "The store read a clock.");
}

/** Every sheet is open, and looks again whenever its character changes. */
async function settle(world: World, players: Player[]): Promise<void> {
  world.calm = true;
  for (const { line, wake } of players) {
    // Freeing room is a change to the area, which the worker hears of.
    if (line.area.json.has("ballast0")) wake();
    line.area.unfill();
    line.area.refusal = undefined;
  }
  for (let round = 0; round < ROUNDS_TO_SETTLE; round++) {
    world.time += 61_000;
    let moved = false;
    for (const player of players) {
      const { line, local } = player;
      for (const key of line.keys()) moved = line.exchange(key) || moved;
      const before = new Map(local.json);
      await underClock(player.now, async () => {
        await player.sync();
        for (const character of CHARACTERS) {
          const key = `doc:character:${character}`;
          if (local.json.get(key) !== before.get(key))
            await player.request({ character, id: world.chance.id(8) });
        }
      });
      for (const key of line.keys()) moved = line.exchange(key) || moved;
    }
    if (!moved && !players.some(({ due }) => due)) return;
  }
  assert.fail("The devices never stop writing.");
}

async function judge(players: Player[]): Promise<void> {
  const keys = new Set(players.flatMap(({ line }) => line.keys()));
  for (const key of keys) {
    const [first, ...others] = await Promise.all(players.map((player) => player.store().open(key)));
    for (const { replica } of others) assert.deepEqual(replica, first?.replica);
  }
  for (const player of players) {
    for (const { knowledge } of players) for (const [key, knows] of knowledge) player.learn(key, knows);
    await player.check();
    assert(await player.seemsSynced(), "The popup still says that sync is behind.");
    const notebooks = [...player.local.json.keys()].filter((key) => key.startsWith("aside:play:"));
    assert.deepEqual(notebooks, []);
  }
}

/** Throws an error that names the seed and the steps. */
export async function simulate(seed: number): Promise<void> {
  const chance = new Chance(seed);
  const world: World = { chance, server: new Server(), oracle: new Oracle(), time: 50 * YEAR, calm: false };
  const players = [0, 1, 2].map(() => new Player(world, (chance.below(2001) - 1000) * (YEAR / 100)));
  const backups = chance.oneIn(2) ? [] : undefined;
  const story: string[] = [];
  try {
    for (let step = 0; step < STEPS; step++) {
      const [player, { name, move }] = [chance.pick(players), chance.pick(MOVES)];
      const other = chance.pick(players.filter((other) => other !== player));
      const character = chance.oneIn(5) ? "2" : "1";
      world.time += chance.below(10_000);
      story.push(`${"ABC"[players.indexOf(player)]}${character} ${name}`);
      await underClock(player.now, () => move({ player, other, character, backups }));
    }
    story.push("settle");
    await settle(world, players);
    await judge(players);
  } catch (cause) {
    throw new Error(`Seed ${seed} failed: ${String(cause)}\nSteps: ${story.join(", ")}`, { cause });
  }
}
