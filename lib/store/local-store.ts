import { dequal as same } from "dequal/lite";
import * as v from "valibot";
import { Refusal } from "../rules/commands";
import type { Records } from "../rules/records";
import type { Area } from "./area";
import { FORMAT, parseKey, readStored, validate } from "./documents";
import { ASIDE_PREFIX, DOCUMENT_PREFIX } from "./local-keys";
import { clashes, EMPTY, merge, type Replica, ReplicaSchema, read, write } from "./replica";

/** Something that syncs, as this device has it. */
export interface Doc {
  key: string;
  /** This device's name in the replica. Kept with it, so a lost replica never reuses a stamp. */
  device: string;
  replica: Replica;
}

const DocSchema = v.object({ device: v.string(), replica: ReplicaSchema });

export function edited(doc: Doc, before: Records, after: Records, counters?: string[]): Doc {
  return { ...doc, replica: write(doc.replica, doc.device, before, after, counters) };
}

export function emptied(doc: Doc): Doc {
  return edited(doc, read(doc.replica), {});
}

/** `storage.local`, which is the truth on this device. Every read is checked, and every write too. */
export class LocalStore {
  private turn: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly area: Area,
    private readonly newId: () => string,
    /** Called before a document is written, so that a death in between still leaves sync due. */
    private readonly beforeChange: () => Promise<void> | void = () => {},
  ) {}

  /** Whatever reads and then writes goes through here, one at a time. */
  exclusively<T>(work: () => Promise<T>): Promise<T> {
    const done = this.turn.then(work);
    this.turn = done.catch(() => {});
    return done;
  }

  /** Gives nothing for a value that is missing, or bad. */
  async get<T>(key: string, parse: (value: unknown) => T): Promise<T | undefined> {
    const { [key]: value } = await this.area.get([key]);
    if (value === undefined) return undefined;
    const reading = readStored(value, parse);
    if ("ok" in reading) return reading.ok;
    if ("newer" in reading)
      throw new Refusal("A newer version saved this. Update the extension on this device.");
    await this.setAside(key, value);
    return undefined;
  }

  /** Keeps the latest bad value of each key, for whoever wants to mend it. */
  async setAside(key: string, value: unknown): Promise<void> {
    const aside = ASIDE_PREFIX + key;
    if (!same((await this.area.get([aside]))[aside], value)) await this.area.set({ [aside]: value });
  }

  async open(key: string): Promise<Doc> {
    const stored = await this.get(DOCUMENT_PREFIX + key, (value) =>
      checked({ ...v.parse(DocSchema, value), key }),
    );
    return stored ?? { key, device: this.newId(), replica: EMPTY };
  }

  /**
   * A copied or restored browser profile shares this device's name. On any sign of one the device takes
   * a new name, and records that were born under the same stamp are born again.
   */
  merged(doc: Doc, theirs: Replica): Doc {
    const { device, replica: ours } = doc;
    const namesake = (theirs.seen[device] ?? 0) > (ours.seen[device] ?? 0);
    const { stamps, records } = clashes(ours, theirs);
    const { seen, entries } = merge(ours, theirs);
    for (const stamp of stamps) delete entries[stamp];
    const renamed = namesake || stamps.length > 0 ? this.newId() : device;
    return edited({ ...doc, device: renamed, replica: { seen, entries } }, {}, records);
  }

  /** One write, so all of it lands or none. */
  async save(docs: Doc[], others: Record<string, object> = {}): Promise<void> {
    const values = [
      ...docs.map(checked).map(({ key, ...doc }) => [DOCUMENT_PREFIX + key, doc] as const),
      ...Object.entries(others),
    ];
    if (docs.length > 0) await this.beforeChange();
    if (values.length === 0) return;
    await this.area.set(
      Object.fromEntries(values.map(([key, value]) => [key, { format: FORMAT, ...value }])),
    );
  }

  /** What follows the prefix, in every key that has it. */
  async list(prefix: string): Promise<string[]> {
    const keys = await this.area.getKeys();
    return keys
      .filter((key) => key.startsWith(prefix))
      .map((key) => key.slice(prefix.length))
      .sort();
  }

  async documentKeys(): Promise<string[]> {
    return (await this.list(DOCUMENT_PREFIX)).filter(parseKey);
  }
}

function checked(doc: Doc): Doc {
  const kind = parseKey(doc.key)?.kind;
  if (!kind) throw new Refusal(`"${doc.key}" is nothing that can be stored.`);
  validate(kind, doc.replica);
  return doc;
}
