/** One seeded run: three devices play through mishaps, then the network works and all must agree. */
import assert from "node:assert/strict";
import { parseKey } from "../../../lib/store/documents";
import { allRulesets } from "../../../lib/store/library";
import { Chance } from "../support/chance";
import { MOVES, type Step } from "./moves";
import { Oracle } from "./oracle";
import { CHARACTERS, Player, type World } from "./player";
import { startInRelease1, stepInRelease1 } from "./release-1";
import { Server } from "./service";
import { Versions } from "./versions";

const STEPS = 16;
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
  world.sparesWorkers = true;
  for (const { connection, wake } of players) {
    // Freeing room is a change to the area, which the worker hears of.
    if (connection.area.json.has("ballast0")) wake();
    connection.area.unfill();
    connection.area.refusal = undefined;
  }
  for (let round = 0; round < ROUNDS_TO_SETTLE; round++) {
    world.time += 61_000;
    let moved = false;
    for (const player of players) {
      const { connection, local } = player;
      moved = connection.exchangeAll() || moved;
      const before = new Map(local.json);
      await underClock(player.now, async () => {
        await player.sync();
        for (const character of CHARACTERS) {
          const key = `doc:character:${character}`;
          if (local.json.get(key) !== before.get(key))
            await player.request({ character, id: world.chance.id(8) });
        }
      });
      moved = connection.exchangeAll() || moved;
    }
    if (!moved && !players.some(({ due }) => due)) return;
  }
  assert.fail("The devices never stop writing.");
}

async function judge(players: Player[]): Promise<void> {
  const keys = new Set(players.flatMap(({ connection }) => connection.keys()).filter(parseKey));
  for (const key of keys) {
    const [first, ...others] = await Promise.all(players.map((player) => player.store().open(key)));
    for (const { replica } of others) assert.deepEqual(replica, first?.replica);
  }
  for (const player of players) {
    for (const { knowledge } of players) for (const [key, knows] of knowledge) player.learn(key, knows);
    await player.check();
    player.world.versions.judge(await allRulesets(player.store()));
    assert(await player.seemsSynced(), "The popup still says that sync is behind.");
    const setAside = [...player.local.json.keys()].filter((key) => key.startsWith("aside:play:"));
    assert.deepEqual(setAside, []);
  }
}

/** Throws an error that names the seed and the steps. */
export async function simulate(seed: number): Promise<void> {
  const chance = new Chance(seed);
  const oracles = Object.fromEntries(CHARACTERS.map((id) => [id, new Oracle()]));
  const versions = new Versions();
  const world: World = {
    chance,
    server: new Server(),
    oracles,
    versions,
    time: 50 * YEAR,
    sparesWorkers: false,
  };
  const players = [0, 1, 2].map(() => new Player(world, (chance.below(2001) - 1000) * (YEAR / 100)));
  // In a third of the runs, one device is updated only at this step.
  const update = chance.oneIn(3) ? 5 + chance.below(STEPS - 5) : 0;
  const [oldest, ...newer] = players;
  versions.mayReturn = update > 0;
  const backups: Step["backups"] = [];
  const story: string[] = [];
  try {
    if (oldest && update > 0) await startInRelease1(oldest, newer);
    for (let step = 0; step < STEPS; step++) {
      const updated = step < update ? newer : players;
      if (step === update) oldest?.wake();
      const [player, { name, move }] = [chance.pick(players), chance.pick(MOVES)];
      const other = chance.pick(updated.filter((other) => other !== player));
      const character = chance.oneIn(5) ? "2" : "1";
      const isUpdated = updated.includes(player);
      world.time += chance.below(10_000);
      const letters = [player, other].map((device) => "ABC"[players.indexOf(device)]);
      story.push(`${letters[0]}${character} ${isUpdated ? name : "release 1"} (${letters[1]})`);
      await underClock(player.now, () =>
        isUpdated ? move({ player, other, character, backups }) : stepInRelease1(player, character),
      );
    }
    story.push("settle");
    await settle(world, players);
    await judge(players);
  } catch (cause) {
    throw new Error(`Seed ${seed} failed: ${String(cause)}\nSteps: ${story.join(", ")}`, { cause });
  }
}
