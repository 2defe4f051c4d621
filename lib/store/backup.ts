import { dequal as same } from "dequal/lite";
import * as v from "valibot";
import { Refusal } from "../rules/commands";
import { type LogEntry, PlaySchema } from "../rules/game";
import { nameOf } from "../rules/injuries";
import { LOG_LENGTH } from "../rules/limits";
import { historyOf } from "../rules/log";
import { toCharacter } from "../rules/records";
import { BACKUP_LIMIT, TOO_LARGE } from "./backup-limit";
import { type DeviceState, deviceStateValues, openDeviceState } from "./device-state";
import { FORMAT, parseKey, toRuleset } from "./documents";
import { type Envelope, seal, unseal } from "./envelope";
import { type Doc, edited, type LocalStore } from "./local-store";
import { toProfile } from "./profile";
import { isEmpty, type Replica, read } from "./replica";

const KIND = "lingering-injuries-backup";

const BackupSchema = v.object({
  /** Never packed, so the limit on the file is a limit on the work. */
  documents: v.record(v.string(), v.looseObject({ packed: v.optional(v.never()) })),
  histories: v.record(v.string(), PlaySchema.entries.log),
});

export async function exportBackup(store: LocalStore): Promise<string> {
  const backup = { documents: {} as Record<string, Envelope>, histories: {} as Record<string, LogEntry[]> };
  for (const key of await store.documentKeys()) {
    const { replica } = await store.open(key);
    // A backup only ever adds: a character forgotten here stays wherever it is imported.
    if (isEmpty(replica)) continue;
    backup.documents[key] = seal(replica, Infinity);
    const named = parseKey(key);
    if (named?.kind !== "character") continue;
    const { play } = await openDeviceState(store, named.id, "whole");
    backup.histories[key] = historyOf(play.log);
  }
  return JSON.stringify({ kind: KIND, format: FORMAT, ...backup });
}

function parseBackup(text: string): {
  replicas: Map<string, Replica>;
  histories: Record<string, LogEntry[]>;
} {
  if (text.length > BACKUP_LIMIT) throw new Refusal(TOO_LARGE);
  if (!text.trim()) throw new Refusal("That file is empty.");
  const foreign = new Refusal("That file is not a Lingering Injuries backup.");
  const newer = new Refusal("A newer version made that backup. Update the extension on this device first.");
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw text.includes(KIND)
      ? new Refusal("That backup is cut off or damaged: it is not whole JSON.")
      : foreign;
  }
  if (!v.is(v.object({ kind: v.literal(KIND), format: v.number() }), json)) throw foreign;
  if (json.format > FORMAT) throw newer;
  const backup = v.safeParse(BackupSchema, json);
  if (!backup.success)
    throw new Refusal(`That backup is damaged at "${v.getDotPath(backup.issues[0])?.slice(0, 60)}".`);
  const replicas = new Map<string, Replica>();
  for (const [key, value] of Object.entries(backup.output.documents)) {
    const kind = parseKey(key)?.kind;
    const reading = kind && unseal(kind, value);
    if (reading && "newer" in reading) throw newer;
    if (!reading || "bad" in reading)
      throw new Refusal(`That backup is damaged at "${key.slice(0, 60)}": it is not as it was exported.`);
    replicas.set(key, reading.ok);
  }
  return { replicas, histories: backup.output.histories };
}

/** A merge would leave a forgotten character or a deleted ruleset gone, but importing it asks for it back. */
function restored(merged: Doc, theirs: Replica): Doc {
  return isEmpty(merged.replica) ? edited(merged, {}, read(theirs)) : merged;
}

/** One line of the preview. */
export interface Difference {
  name: string;
  changes: string[];
}

function describe(before: Doc, after: Doc, history: boolean): Difference {
  const [old, now] = [read(before.replica), read(after.replica)];
  const named = parseKey(after.key);
  const verdict = same(old, now) ? [] : [isEmpty(before.replica) ? "new here" : "updated"];
  if (named?.kind === "settings") return { name: "Settings", changes: verdict };
  if (named?.kind === "ruleset") return { name: `Ruleset: ${toRuleset(now)?.name}`, changes: verdict };
  const [had, has] = [toCharacter(old).injuries, toCharacter(now).injuries];
  const only = (these: typeof had, those: typeof had): string[] =>
    these.filter(({ id }) => !those.some((other) => other.id === id)).map(nameOf);
  return {
    name: toProfile(now).name ?? `Character ${named?.id}`,
    changes: [
      ...verdict,
      ...only(has, had).map((name) => `gains ${name}`),
      ...only(had, has).map((name) => `${name} has healed`),
      ...(history ? ["history added"] : []),
    ],
  };
}

/** Imported entries are numbered 0: they are history, and never news. */
function withHistory(state: DeviceState, history: LogEntry[]): DeviceState | undefined {
  const { log } = state.play;
  const fresh = history.filter(({ id }) => !log.some((entry) => entry.id === id));
  const kept = fresh.slice(Math.max(0, fresh.length + log.length - LOG_LENGTH));
  if (kept.length === 0) return undefined;
  const imported = kept.map((entry) => ({ ...entry, number: 0, trace: undefined }));
  return { ...state, play: { ...state.play, log: [...imported, ...log] } };
}

/** The preview and the import are the same work; only the last write differs. */
export async function importBackup(
  store: LocalStore,
  text: string,
  mode: "preview" | "apply",
): Promise<Difference[]> {
  const { replicas, histories } = parseBackup(text);
  const docs: Doc[] = [];
  const pages: Record<string, object> = {};
  const differences: Difference[] = [];
  for (const [key, replica] of replicas) {
    const before = await store.open(key);
    const after = restored(store.merged(before, replica), replica);
    const { id = "" } = parseKey(key) ?? {};
    const state = histories[key] && withHistory(await openDeviceState(store, id, "whole"), histories[key]);
    if (state) Object.assign(pages, await deviceStateValues(store, id, state, "whole"));
    docs.push(after);
    differences.push(describe(before, after, Boolean(state)));
  }
  if (mode === "apply") await store.save(docs, pages);
  return differences;
}
