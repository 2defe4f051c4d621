/** All that can happen to a device in one step. */

import assert from "node:assert/strict";
import * as v from "valibot";
import type { PageApi } from "../../../lib/protocol/page-api";
import type { Command } from "../../../lib/rules/commands";
import { HappeningSchema } from "../../../lib/rules/commands";
import { LocalStore } from "../../../lib/store/local-store";
import { receive } from "../../../lib/store/sync";
import { pageApi } from "../../../lib/worker/page-api";
import { MemoryArea } from "../support/areas";
import { houseRules } from "../support/device";
import type { Knowledge } from "./oracle";
import type { Player } from "./player";
import { DELETED } from "./service";

export interface Step {
  player: Player;
  other: Player;
  character: string;
  /** Exports made so far. Absent in the runs that forget characters, which an import would bring back. */
  backups?: { text: string; knowledge: Map<string, Knowledge> }[];
}

type Move = (step: Step) => unknown;

const ROWS = ["internal-injury", "broken-ribs", "contusion", "festering-wound", "horrible-scar", "limp"];

function command(choose: (step: Step, injury: string) => Command | undefined): Move {
  return (step) => {
    const { player, character } = step;
    const { chance, oracle } = player.world;
    const injury = chance.pick(Object.keys(oracle.expected(player.knows(`character:${character}`)))) ?? "";
    // Each device reads another name, and on the second sheet none.
    const facts = character === "1" ? { name: `Ysolde <${player.skew}>` } : {};
    const request = { character, id: chance.id(8), reading: { facts } };
    const chosen = choose(step, injury);
    return player.request({
      ...request,
      command: v.is(HappeningSchema, chosen) ? { do: "rollThrough", happening: chosen } : chosen,
    });
  };
}

function inPopup({ player }: Step, work: (page: PageApi) => Promise<unknown>): Promise<number> {
  return player.ask((store, sync) => work(pageApi(store, sync)));
}

const add = command(({ player }) => ({
  do: "add",
  ruleset: "great-wounds",
  row: player.world.chance.pick(ROWS),
}));
const cure = command((_, injury) => ({ do: "magic", level: 9, injuries: [injury] }));
const undo = command(() => ({ do: "undo" }));
const hit = command(() => ({ do: "hit", hit: { damage: 30, maxHp: 40, hp: 30, dropped: true } }));
const remove = command((_, injury) => ({ do: "remove", injury }));
const rest = command(({ player }) => ({
  do: "days",
  count: 1 + player.world.chance.below(2),
  resting: true,
}));
const note = command(({ player }, injury) => ({ do: "edit", injury, note: player.world.chance.id(120) }));
const correct = command(({ player, character }) => {
  const { chance } = player.world;
  const injury = chance.pick(player.views.get(character)?.injuries ?? []);
  const counter = injury?.counters[0]?.counter;
  return counter && { do: "edit", injury: injury.id, counters: { [counter]: 1 + chance.below(4) } };
});

async function cureAndUndo(step: Step): Promise<void> {
  await cure(step);
  if (step.player.world.chance.oneIn(2)) await online(step);
  await undo(step);
}

/** Two devices start level, and then move the same counters. Left to chance, that is rare. */
async function race(step: Step): Promise<void> {
  const { chance } = step.player.world;
  const rival = { ...step, player: step.other };
  for (const side of [step, rival, step]) await online(side);
  for (const side of [step, rival, chance.pick([step, rival])])
    await chance.pick([rest, rest, correct, undo])(side);
}

async function forgetOrBackUp(step: Step): Promise<void> {
  const { player, character, backups } = step;
  const { chance, oracle } = player.world;
  if (!backups) {
    await inPopup(step, (page) => page.forgetCharacter(character));
    const key = `character:${character}`;
    player.knowledge.set(key, oracle.witness(player.knows(key), {}, "play"));
  } else if (backups.length === 0) {
    const knowledge = new Map(player.knowledge);
    await inPopup(step, async (page) => backups.push({ text: await page.exportBackup(), knowledge }));
  } else {
    const { text, knowledge } = chance.pick(backups);
    await inPopup(step, (page) => page.importBackup(text, "apply"));
    for (const [key, knows] of knowledge) player.learn(key, knows);
  }
  await player.check();
}

function changeLibrary(step: Step): Promise<number> {
  const { chance } = step.player.world;
  const [days, text] = [chance.below(3), chance.id(20)];
  return inPopup(
    step,
    chance.pick<(page: PageApi) => Promise<void>>([
      (page) => page.changeSettings({ daysPerLongRest: days }),
      (page) => page.saveRuleset(houseRules(text)),
      (page) => page.deleteRuleset("house"),
    ]),
  );
}

function exchangeOne({ player: { line, world } }: Step): void {
  if (line.keys().length > 0) line.exchange(world.chance.pick(line.keys()));
}

async function online({ player }: Step): Promise<void> {
  const { line } = player;
  for (const key of line.keys()) line.exchange(key);
  await player.sync();
  for (const key of line.keys()) line.exchange(key);
}

function deliverLate({ player: { line, world }, character }: Step): void {
  const key = `character:${character}`;
  line.deliver(key, world.chance.pick(world.server.versions.get(key) ?? [DELETED]));
}

/** "Synced" must mean that a new device, given this sync area, would have it all. */
async function readPopup({ player }: Step): Promise<void> {
  if (!(await player.seemsSynced())) return;
  const newcomer = new LocalStore(new MemoryArea(), () => "new");
  await receive(newcomer, player.line.area);
  await player.check(undefined, newcomer);
}

function spoil({ player: { line, world }, character }: Step): void {
  const key = `character:${character}`;
  const value = JSON.parse(line.area.json.get(key) ?? "null") ?? {};
  const gutted = { ...value, replica: { ...value.replica, entries: {} }, packed: value.packed?.slice(0, -8) };
  const json = JSON.stringify(world.chance.pick([gutted, gutted, null, "junk", { format: 1 }, []]));
  if (json !== line.area.json.get(key)) line.place(key, { ...DELETED, json });
}

function wipe({ player: { line, world } }: Step): void {
  const everywhere = world.chance.oneIn(2);
  for (const key of line.keys()) {
    if (everywhere) world.server.commit(key, DELETED);
    else line.deliver(key, DELETED);
  }
}

/** What only this device knew is gone for good, but it must take nothing else with it. */
function spoilLocal({ player, character }: Step): void {
  player.local.put(`doc:character:${character}`, { format: 1, replica: "junk" });
  player.knowledge.delete(`character:${character}`);
  player.wake();
}

async function obstruct({ player }: Step): Promise<void> {
  const { area } = player.line;
  const { chance } = player.world;
  const trouble = chance.pick(["full", "refusing", "rate", "none"]);
  area.unfill();
  area.refusal = trouble === "refusing" ? "Sync is switched off." : undefined;
  if (trouble === "full") area.fill(chance.below(300));
  if (trouble === "rate") {
    area.calls.push(...Array<number>(120).fill(player.now()));
    await assert.rejects(area.set({}), /MAX_WRITE_OPERATIONS/);
  }
  player.wake();
}

const WEIGHTED: Record<string, [number, Move]> = {
  add: [12, add],
  hit: [3, hit],
  cure: [5, cure],
  remove: [2, remove],
  rest: [9, rest],
  note: [3, note],
  correct: [5, correct],
  undo: [5, undo],
  race: [6, race],
  cureAndUndo: [3, cureAndUndo],
  forgetOrBackUp: [3, forgetOrBackUp],
  changeLibrary: [2, changeLibrary],
  online: [18, online],
  sync: [4, ({ player }) => player.sync()],
  syncOvertaken: [3, (step) => step.player.sync(() => exchangeOne(step))],
  exchangeOne: [5, exchangeOne],
  deliverLate: [3, deliverLate],
  readPopup: [2, readPopup],
  spoil: [2, spoil],
  wipe: [1, wipe],
  spoilLocal: [1, spoilLocal],
  signOut: [1, ({ player }) => player.line.signOut()],
  obstruct: [3, obstruct],
};

/** Each move as often as its weight. */
export const MOVES = Object.entries(WEIGHTED).flatMap(([name, [weight, move]]) =>
  Array.from({ length: weight }, () => ({ name, move })),
);
