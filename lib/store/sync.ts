/**
 * Carries documents between the store and `storage.sync`. It remembers nothing: what is due is whatever
 * differs, so a run that dies halfway is simply finished by the next.
 */
import { dequal as same } from "dequal/lite";
import * as v from "valibot";
import { type Area, bytesOf, SYNC_QUOTA } from "./area";
import { blankDeviceState } from "./device-state";
import { parseKey } from "./documents";
import { seal, unseal } from "./envelope";
import { SYNC_REPORT_KEY } from "./local-keys";
import type { Doc, LocalStore } from "./local-store";
import { EMPTY, isEmpty, type Replica } from "./replica";

const ProblemSchema = v.object({
  key: v.string(),
  why: v.picklist(["newer", "spoiled", "tooLarge", "full", "refused"]),
  /** The browser's own words for a refusal. */
  detail: v.optional(v.string()),
});
export type Problem = v.InferOutput<typeof ProblemSchema>;

/** Rulesets may not take the last of the room, which injuries will need. */
const RULESET_SHARE = 0.9;

export async function lastProblems(store: LocalStore): Promise<Problem[]> {
  const parse = (value: unknown): Problem[] =>
    v.parse(v.object({ problems: v.array(ProblemSchema) }), value).problems;
  return (await store.get(SYNC_REPORT_KEY, parse)) ?? [];
}

/** Merges what came from elsewhere into a document on the store. */
async function takeIn(store: LocalStore, ours: Doc, theirs: Replica): Promise<Replica> {
  const doc = store.merged(ours, theirs);
  const { replica } = doc;
  if (same(replica, ours.replica)) return replica;
  const named = parseKey(ours.key);
  // Forgotten elsewhere: the history here goes too, or its Undo could bring things back.
  const forgotten = named?.kind === "character" && isEmpty(replica) && !isEmpty(ours.replica);
  await store.save([doc], forgotten ? blankDeviceState(named.id) : {});
  return replica;
}

interface Comparison {
  due: Map<string, Replica>;
  problems: Problem[];
}

async function pull(store: LocalStore, synced: Record<string, unknown>): Promise<Comparison> {
  const comparison: Comparison = { due: new Map(), problems: [] };
  // Waits its turn, or a document whose first write is under way would be missed.
  const stored = await store.exclusively(() => store.documentKeys());
  for (const key of new Set([...stored, ...Object.keys(synced)])) {
    const kind = parseKey(key)?.kind;
    if (!kind) continue;
    const reading = key in synced ? unseal(kind, synced[key]) : { ok: EMPTY };
    if ("newer" in reading) {
      comparison.problems.push({ key, why: "newer" });
      continue;
    }
    if ("bad" in reading) await store.setAside(key, synced[key]);
    const theirs = "ok" in reading ? reading.ok : EMPTY;
    const merged = await store.exclusively(async () => takeIn(store, await store.open(key), theirs));
    if (!same(merged, theirs)) comparison.due.set(key, merged);
    else if ("bad" in reading) comparison.problems.push({ key, why: "spoiled" });
  }
  return comparison;
}

function usedBytes(synced: Record<string, unknown>): number {
  return Object.entries(synced).reduce((sum, [key, value]) => sum + bytesOf(key, value), 0);
}

/** One oversized item fails a whole write, and a refusal counts toward the rate: so only what fits is sent. */
function pack({ due, problems }: Comparison, synced: Record<string, unknown>): Record<string, unknown> {
  const parcels = [...due].map(([key, replica]) => {
    const value = seal(replica);
    const bytes = bytesOf(key, value);
    const growth = bytes - (key in synced ? bytesOf(key, synced[key]) : 0);
    return { key, value, bytes, growth, spare: parseKey(key)?.kind === "ruleset" && growth > 0 };
  });
  const batch: Record<string, unknown> = {};
  let [used, items] = [usedBytes(synced), Object.keys(synced).length];
  for (const { key, value, bytes, growth, spare } of parcels.sort(
    (a, b) => +a.spare - +b.spare || a.growth - b.growth,
  )) {
    const added = key in synced ? 0 : 1;
    const room = SYNC_QUOTA.total * (spare ? RULESET_SHARE : 1);
    if (bytes > SYNC_QUOTA.item) problems.push({ key, why: "tooLarge" });
    else if (growth > 0 && (used + growth > room || items + added > SYNC_QUOTA.items))
      problems.push({ key, why: "full" });
    else {
      batch[key] = value;
      used += growth;
      items += added;
    }
  }
  if (used <= SYNC_QUOTA.total && items <= SYNC_QUOTA.items) return batch;
  // Two devices can overfill the area between them. Then only a write that frees enough is taken.
  problems.push(...Object.keys(batch).map((key): Problem => ({ key, why: "full" })));
  return {};
}

export interface SyncState {
  /** What the next write will carry. */
  batch: Record<string, unknown>;
  problems: Problem[];
  used: number;
}

function refusals(keys: string[], error: unknown): Problem[] {
  const detail = error instanceof Error ? error.message : String(error);
  return keys.map((key) => ({ key, why: "refused", detail }));
}

/** Takes in what other devices wrote, and works out what they lack. */
export async function receive(store: LocalStore, sync: Area): Promise<SyncState> {
  let synced: Record<string, unknown>;
  try {
    synced = await sync.get(null);
  } catch (error) {
    return { batch: {}, problems: refusals(await store.documentKeys(), error), used: 0 };
  }
  const comparison = await pull(store, synced);
  return { batch: pack(comparison, synced), problems: comparison.problems, used: usedBytes(synced) };
}

/** Merges both ways, with one write at most. */
export async function synchronise(store: LocalStore, sync: Area): Promise<Problem[]> {
  const { batch, problems } = await receive(store, sync);
  const keys = Object.keys(batch);
  if (keys.length > 0) await sync.set(batch).catch((error) => problems.push(...refusals(keys, error)));
  if (!same(problems, await lastProblems(store))) await store.save([], { [SYNC_REPORT_KEY]: { problems } });
  return problems;
}
