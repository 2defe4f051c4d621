/** What a device keeps about a character for itself. None of it syncs. */

import * as v from "valibot";
import { FactsSchema } from "../protocol/facts";
import { SheetReadingSchema } from "../protocol/reading";
import { EventSchema, type LogEntry, newGame, PlaySchema } from "../rules/game";
import { bound } from "../rules/log";
import { upgradeEvent } from "./format-1/events";
import type { OldHp } from "./format-1/hp";
import { accountOf, OldHpSchema, OldLogSchema } from "./format-1/hp";
import { archiveKey, playKey } from "./local-keys";
import type { LocalStore } from "./local-store";

const DeviceStateSchema = v.object({
  play: PlaySchema,
  facts: FactsSchema,
  /** As the HP sidebar last showed them. */
  maxFields: SheetReadingSchema.entries.maxFields,
  /** The latest requests carried out, so that one sent twice counts once. */
  handled: v.array(v.string()),
});
export type DeviceState = v.InferOutput<typeof DeviceStateSchema>;

/** The whole log takes longer to read and write than all the rest, so older entries are in an archive. */
export type HistoryDepth = "recent" | "whole";

const ArchiveSchema = v.pick(PlaySchema, ["log"]);
/** The state keeps this many entries, and hands on the others when it has twice as many. */
const RECENT = 5;

const { character: _, ...NO_PLAY } = newGame();
const BLANK: DeviceState = { play: NO_PLAY, facts: {}, handled: [] };

async function withArchive(store: LocalStore, character: string, recent: LogEntry[]): Promise<LogEntry[]> {
  const archive = await store.get(archiveKey(character), (value) => v.parse(ArchiveSchema, value));
  return bound([...(archive?.log ?? []), ...recent]);
}

function withLog(state: DeviceState, log: LogEntry[]): DeviceState {
  return { ...state, play: { ...state.play, log } };
}

const StoredSchema = v.looseObject({
  format: v.number(),
  play: v.looseObject({ queue: v.array(v.unknown()) }),
});

/** A waiting event that can't be read is left out, and takes nothing else with it. */
function parseState(value: unknown): { state: DeviceState; old?: OldHp; isWhole: boolean } {
  const stored = v.parse(StoredSchema, value);
  const isOld = stored.format === 1;
  const waiting = stored.play.queue.map((event) =>
    v.safeParse(EventSchema, isOld ? upgradeEvent(event) : event),
  );
  const queue = waiting.flatMap(({ success, output }) => (success ? output : []));
  const state = v.parse(DeviceStateSchema, { ...stored, play: { ...NO_PLAY, ...stored.play, queue: [] } });
  return {
    state: { ...state, play: { ...state.play, queue } },
    old: isOld ? v.parse(OldHpSchema, value) : undefined,
    isWhole: queue.length === waiting.length,
  };
}

async function readState(store: LocalStore, character: string): Promise<DeviceState> {
  const stored = await store.get(playKey(character), (value) => ({ ...parseState(value), value }));
  if (stored && !stored.isWhole) await store.setAside(playKey(character), stored.value);
  if (!stored?.old) return stored?.state ?? BLANK;
  const { state, old } = stored;
  const archive = await store.get(archiveKey(character), (value) =>
    v.parse(v.object({ log: v.fallback(OldLogSchema, []) }), value),
  );
  return { ...state, play: { ...state.play, hp: accountOf(old, archive?.log ?? []) } };
}

export async function openDeviceState(
  store: LocalStore,
  character: string,
  depth: HistoryDepth,
): Promise<DeviceState> {
  const state = await readState(store, character);
  return depth === "whole" ? withLog(state, await withArchive(store, character, state.play.log)) : state;
}

/** The recent entries always include the one that Undo would take back. */
function firstRecent(log: LogEntry[]): number {
  const undoable = log.findLastIndex(({ trace }) => trace);
  return Math.max(0, Math.min(log.length - RECENT, undoable < 0 ? Infinity : undoable));
}

/** The values that store a state, which was opened with this reach. */
export async function deviceStateValues(
  store: LocalStore,
  character: string,
  state: DeviceState,
  depth: HistoryDepth,
): Promise<Record<string, object>> {
  const { log } = state.play;
  if (depth === "recent" && firstRecent(log) < RECENT) return { [playKey(character)]: state };
  const whole = depth === "whole" ? log : await withArchive(store, character, log);
  const cut = firstRecent(whole);
  return {
    [playKey(character)]: withLog(state, whole.slice(cut)),
    [archiveKey(character)]: { log: whole.slice(0, cut) },
  };
}

export function blankDeviceState(character: string): Record<string, object> {
  return { [playKey(character)]: BLANK, [archiveKey(character)]: { log: [] } };
}
