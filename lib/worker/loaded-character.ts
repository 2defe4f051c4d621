/** One character, loaded from the store with all that the engine needs to play them. */
import { dequal as same } from "dequal/lite";
import type { Game } from "../rules/game";
import { type Records, toCharacter, toRecords } from "../rules/records";
import type { Ruleset } from "../rulesets/schema";
import {
  type DeviceState,
  deviceStateValues,
  type HistoryDepth,
  openDeviceState,
} from "../store/device-state";
import { COUNTERS, characterKey } from "../store/documents";
import { findRuleset, readSettings } from "../store/library";
import { outboxKey } from "../store/local-keys";
import { type Doc, edited, type LocalStore } from "../store/local-store";
import { type Outbox, openOutbox } from "../store/outbox";
import { type Profile, toProfile } from "../store/profile";
import { isEmpty, read } from "../store/replica";
import type { Settings } from "../store/settings";

export interface LoadedCharacter {
  id: string;
  doc: Doc;
  game: Game;
  profile: Profile;
  state: Omit<DeviceState, "play">;
  /** How much of the log is in `game`. */
  depth: HistoryDepth;
  outbox: Outbox;
  settings: Settings;
  /** The chosen one, unless it is deleted or has not synced yet, and any that waiting events use. */
  rulesets: Ruleset[];
}

export async function loadCharacter(
  store: LocalStore,
  id: string,
  depth: HistoryDepth = "recent",
  alsoRuleset?: string,
): Promise<LoadedCharacter> {
  const [doc, { play, ...state }, outbox, settings] = await Promise.all([
    store.open(characterKey(id)),
    openDeviceState(store, id, depth),
    openOutbox(store, id),
    readSettings(store),
  ]);
  const records = read(doc.replica);
  const profile = toProfile(records);
  const needed = new Set([
    profile.ruleset,
    settings.ruleset,
    alsoRuleset,
    ...play.queue.map(({ ruleset }) => ruleset),
  ]);
  const found = await Promise.all(
    [...needed].map((ruleset) => (ruleset ? findRuleset(store, ruleset) : undefined)),
  );
  const rulesets = found.filter((ruleset) => ruleset !== undefined);
  return {
    id,
    doc,
    game: { ...play, character: toCharacter(records) },
    profile,
    state,
    depth,
    outbox,
    settings,
    rulesets,
  };
}

export function nameIn({ id, state, profile }: LoadedCharacter): string {
  return state.facts.name ?? profile.name ?? `Character ${id}`;
}

function recordsOf({ game, profile }: LoadedCharacter): Records {
  return { ...toRecords(game.character), profile };
}

function deviceStateOf({ game: { character: _, ...play }, state }: LoadedCharacter): DeviceState {
  return { ...state, play };
}

/** Storage drops undefined fields, and they must not count as a change. */
function differs(a: object, b: object): boolean {
  return !same(a, b) && !same(JSON.parse(JSON.stringify(a)), JSON.parse(JSON.stringify(b)));
}

/** Only a name just read replaces the stored one, or two open sheets would take turns for ever. */
function nameToStore(before: LoadedCharacter, after: LoadedCharacter): string | undefined {
  const { name } = after.state.facts;
  return name === before.state.facts.name ? (after.profile.name ?? name) : name;
}

/** Writes only what changed. `overruling`: an undo or a correction, which beats progress made elsewhere. */
export async function saveCharacter(
  store: LocalStore,
  before: LoadedCharacter,
  after: LoadedCharacter,
  overruling = false,
): Promise<void> {
  const old = recordsOf(before);
  // Merely opening a sheet stores nothing in sync, not even its name.
  const stored = !isEmpty(before.doc.replica) || differs(old, recordsOf(after));
  const profile = stored ? { ...after.profile, name: nameToStore(before, after) } : after.profile;
  // A stored character always has a profile, even a blank one: only a forgotten one has no records.
  if (stored && !read(before.doc.replica).profile) delete old.profile;
  const doc = edited(before.doc, old, recordsOf({ ...after, profile }), overruling ? [] : COUNTERS);
  const state = deviceStateOf(after);
  await store.save(same(doc.replica, before.doc.replica) ? [] : [doc], {
    ...(differs(deviceStateOf(before), state) &&
      (await deviceStateValues(store, after.id, state, after.depth))),
    ...(after.outbox !== before.outbox && { [outboxKey(after.id)]: after.outbox }),
  });
}
