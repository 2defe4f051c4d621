/** The three kinds of thing that sync, and what each may hold. */

import * as v from "valibot";
import { CountersSchema } from "../rules/character";
import { type Records, toCharacter } from "../rules/records";
import { type Ruleset, RulesetSchema } from "../rulesets/schema";
import { toProfile } from "./profile";
import { type Replica, read } from "./replica";
import { toSettings } from "./settings";

/** Inside every stored value, because devices update at different times. */
export const FORMAT = 2;

export const SETTINGS_KEY = "settings";
export const characterKey = (id: string): string => `character:${id}`;
export const rulesetKey = (id: string): string => `ruleset:${id}`;

export type Kind = "settings" | "character" | "ruleset";

export function parseKey(key: string): { kind: Kind; id: string } | undefined {
  if (key === SETTINGS_KEY) return { kind: "settings", id: "" };
  const [, kind, id = ""] = /^(character|ruleset):([\w-]{1,40})$/.exec(key) ?? [];
  return kind === "character" || kind === "ruleset" ? { kind, id } : undefined;
}

/** Fields of a character's records that only rise in play. */
export const COUNTERS = [...Object.keys(CountersSchema.entries), "day", "triedOn"];

/** Nothing, once the ruleset is deleted. */
export function toRuleset(records: Records): Ruleset | undefined {
  return records.ruleset && v.parse(RulesetSchema, records.ruleset.rules);
}

const READERS = { settings: [toSettings], character: [toCharacter, toProfile], ruleset: [toRuleset] };

/** Throws a ValiError unless the replica holds what its key promises. */
export function validate(kind: Kind, replica: Replica): void {
  const records = read(replica);
  for (const reader of READERS[kind]) reader(records);
}

export type Reading<T> = { ok: T } | { bad: true } | { newer: true };

/** Reads any stored value: a newer format is told apart before its shape is judged. */
export function readStored<T>(value: unknown, parse: (value: unknown) => T): Reading<T> {
  const head = v.safeParse(v.object({ format: v.pipe(v.number(), v.integer(), v.minValue(1)) }), value);
  if (!head.success) return { bad: true };
  if (head.output.format > FORMAT) return { newer: true };
  try {
    return { ok: parse(value) };
  } catch {
    return { bad: true };
  }
}
