/** A simulated device: the worker's real code, which can be killed, and what the oracle says it knows. */
import assert from "node:assert/strict";
import type { CharacterRequest } from "../../../lib/protocol/request";
import type { View } from "../../../lib/protocol/view";
import { toCharacter } from "../../../lib/rules/records";
import type { Area } from "../../../lib/store/area";
import { LocalStore } from "../../../lib/store/local-store";
import { read } from "../../../lib/store/replica";
import { synchronise } from "../../../lib/store/sync";
import { pageApi } from "../../../lib/worker/page-api";
import { sheetApi } from "../../../lib/worker/sheet-api";
import { MemoryArea } from "../support/areas";
import { Chance } from "../support/chance";
import type { Injuries, Knowledge, Oracle } from "./oracle";
import { Line, type Server } from "./service";

export const CHARACTERS = ["1", "2"];
const COUNTERS = ["days", "restDays", "checks", "drain"] as const;

export interface World {
  chance: Chance;
  server: Server;
  oracle: Oracle;
  time: number;
  /** No more workers are killed. */
  calm: boolean;
}

class Killed extends Error {}

export class Player {
  readonly local = new MemoryArea();
  readonly line: Line;
  /** By document key. */
  readonly knowledge = new Map<string, Knowledge>();
  /** As each sheet last showed. */
  readonly views = new Map<string, View>();
  /** Something has happened that makes the real worker sync. Without that, this one never does. */
  due = false;

  constructor(
    readonly world: World,
    /** How wrong its clock is. */
    readonly skew: number,
  ) {
    this.line = new Line(world.server, this.now, this.wake);
  }

  readonly now = (): number => this.world.time + this.skew;

  readonly wake = (): void => {
    this.due = true;
  };

  knows(key: string): Knowledge {
    return this.knowledge.get(key) ?? new Set();
  }

  learn(key: string, more: Knowledge = new Set()): void {
    this.knowledge.set(key, new Set([...this.knows(key), ...more]));
  }

  store(area: Area = this.local): LocalStore {
    return new LocalStore(area, () => this.world.chance.id(6), this.wake);
  }

  /** Runs `work` in a new worker, which may die at any write, before or after it lands. */
  private async attempt(
    work: (store: LocalStore, sync: Area) => Promise<unknown>,
    landed: (area: Area, key: string) => void = () => {},
  ): Promise<boolean> {
    const { chance, calm } = this.world;
    let dead = false;
    const breathe = (odds?: number): void => {
      dead ||= odds !== undefined && !calm && chance.oneIn(odds);
      if (dead) throw new Killed();
    };
    const mortal = (area: Area): Area => ({
      get: async (keys) => (breathe() ?? area).get(keys),
      getKeys: async () => (breathe() ?? area).getKeys(),
      async set(items) {
        breathe(12);
        await area.set(items);
        for (const key of Object.keys(items)) landed(area, key);
        breathe(12);
      },
    });
    await work(this.store(mortal(this.local)), mortal(this.line.area)).catch((error) => {
      if (!(error instanceof Killed)) throw error;
    });
    return !dead;
  }

  /** Sends a request until it is answered, and says how often that was. */
  async ask(work: (store: LocalStore, sync: Area) => Promise<unknown>): Promise<number> {
    let sent = 1;
    while (!(await this.attempt(work))) sent++;
    return sent;
  }

  async request(request: CharacterRequest): Promise<void> {
    const send = async (store: LocalStore): Promise<View> => {
      const dice = new Chance(request.id);
      return (
        await sheetApi(
          store,
          (sides) => dice.below(sides) + 1,
          () => {},
        ).handleRequest(request)
      ).view;
    };
    const undisturbed = new MemoryArea();
    for (const [key, json] of this.local.json) undisturbed.json.set(key, json);
    const { character, command } = request;
    const sent = await this.ask(async (store) => this.views.set(character, await send(store)));
    // However often it was sent, it must have done what it does when sent once.
    const view =
      sent > 1 ? await send(new LocalStore(undisturbed, () => "spare")) : this.views.get(character);
    const shown: Injuries = {};
    for (const { id, counters } of view?.injuries ?? []) {
      const counted = counters.filter(({ value }) => value > 0);
      shown[id] = Object.fromEntries(counted.map(({ counter, value }) => [counter, value]));
    }
    const how = command?.do === "undo" ? "undo" : command?.do === "edit" ? "correction" : "play";
    const key = `character:${character}`;
    this.knowledge.set(key, this.world.oracle.witness(this.knows(key), shown, how));
    await this.check([character]);
  }

  /** `meanwhile` happens between the read of the sync area and the write to it. */
  async sync(meanwhile?: () => void): Promise<void> {
    if (!this.due) return;
    this.due = false;
    const { line } = this;
    const heard = new Map(line.parcels);
    const hear = (key: string): void => this.learn(key, heard.get(key)?.knows);
    const finished = await this.attempt(
      async (store, sync) => {
        const get: Area["get"] = (keys) => sync.get(keys).finally(meanwhile);
        for (const { why, detail = "" } of await synchronise(store, { ...sync, get })) {
          assert(meanwhile || !detail.startsWith("Resource::"), `A write broke a quota: ${detail}`);
          if (why === "refused") this.wake();
        }
      },
      (area, key) => {
        hear(key.replace(/^doc:/, ""));
        if (area === line.area) line.place(key, { json: line.area.json.get(key), knows: this.knows(key) });
        // The browser tells a device of its own writes too.
        this.wake();
      },
    );
    if (finished) for (const key of heard.keys()) hear(key);
    else this.wake();
    await this.check();
  }

  /** Whether the popup would say "synced". It takes in what has arrived, as a sync does. */
  async seemsSynced(): Promise<boolean> {
    const { waiting, problems } = await pageApi(this.store(), this.line.area).syncStatus();
    for (const [key, { knows }] of this.line.parcels) this.learn(key, knows);
    return !waiting && problems.every(({ why }) => why === "spoiled");
  }

  async check(characters: string[] = CHARACTERS, store: LocalStore = this.store()): Promise<void> {
    for (const key of characters.map((id) => `character:${id}`)) {
      const held: Injuries = {};
      for (const injury of toCharacter(read((await store.open(key)).replica)).injuries) {
        const counted = COUNTERS.filter((counter) => injury[counter]);
        held[injury.id] = Object.fromEntries(counted.map((counter) => [counter, injury[counter] ?? 0]));
      }
      this.world.oracle.judge(this.knows(key), held);
    }
  }
}
