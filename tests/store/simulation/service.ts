/** The sync server, and a browser's connection to it. */
import { SyncArea } from "../support/areas";
import type { Knowledge } from "./oracle";

/** A value, or its deletion. `knows` goes with it unseen, for the oracle. */
interface Synced {
  json?: string;
  knows: Knowledge;
}

export const DELETED: Synced = { knows: new Set() };

export class Server {
  /** Every version of every key, so that an old one can arrive late. */
  readonly versions = new Map<string, Synced[]>();

  commit(key: string, value: Synced): void {
    this.versions.set(key, [...(this.versions.get(key) ?? []), value]);
  }

  latest(key: string): Synced {
    return this.versions.get(key)?.at(-1) ?? DELETED;
  }
}

export class Connection {
  readonly area: SyncArea;
  readonly values = new Map<string, Synced>();
  /** The server's version that each key here started from. */
  private readonly bases = new Map<string, Synced>();
  private started = false;

  constructor(
    private readonly server: Server,
    now: () => number,
    private readonly onChanged: () => void,
  ) {
    this.area = new SyncArea(now);
  }

  /** Changes this device's copy. The server hears of it at the next exchange. */
  place(key: string, value: Synced): void {
    if (value.json !== this.area.json.get(key)) this.onChanged();
    if (value.json === undefined) this.area.json.delete(key);
    else this.area.json.set(key, value.json);
    this.values.set(key, value);
  }

  keys(): string[] {
    return [...new Set([...this.server.versions.keys(), ...this.values.keys()])];
  }

  /** The server wins: whatever this device had not sent yet is gone. */
  deliver(key: string, value: Synced): void {
    this.bases.set(key, value);
    this.place(key, value);
  }

  /** Brings one key in step with the server, and says whether anything moved. */
  exchange(key: string): boolean {
    if (!this.started) return this.start();
    const [base = DELETED, here = DELETED] = [this.bases.get(key), this.values.get(key)];
    const latest = this.server.latest(key);
    if (latest !== base) this.deliver(key, latest);
    else if (here !== base) {
      this.server.commit(key, here);
      this.bases.set(key, here);
    } else return false;
    return true;
  }

  exchangeAll(): boolean {
    return this.keys().filter((key) => this.exchange(key)).length > 0;
  }

  /** Where the server has any data, the first sync deletes the keys that only this device had. */
  private start(): boolean {
    this.started = true;
    const hasData = this.keys().some((key) => this.server.latest(key).json !== undefined);
    for (const key of this.keys()) {
      if (hasData) this.deliver(key, this.server.latest(key));
      else this.bases.set(key, this.server.latest(key));
    }
    return true;
  }

  signOut(): void {
    this.started = false;
  }
}
