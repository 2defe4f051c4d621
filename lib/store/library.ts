/** The settings and rulesets that every character shares. */
import * as v from "valibot";
import { Refusal } from "../rules/commands";
import { BUILT_IN, isBuiltIn } from "../rulesets/built-in";
import { type Ruleset, RulesetSchema } from "../rulesets/schema";
import { parseKey, rulesetKey, SETTINGS_KEY, toRuleset } from "./documents";
import { edited, emptied, type LocalStore } from "./local-store";
import { read } from "./replica";
import { type Settings, toSettings } from "./settings";

export async function readSettings(store: LocalStore): Promise<Settings> {
  return toSettings(read((await store.open(SETTINGS_KEY)).replica));
}

export async function changeSettings(store: LocalStore, change: Partial<Settings>): Promise<void> {
  const doc = await store.open(SETTINGS_KEY);
  const before = toSettings(read(doc.replica));
  const after = { ...before, ...change };
  await store.save([edited(doc, { settings: before }, { settings: after })]);
}

export async function findRuleset(store: LocalStore, id: string): Promise<Ruleset | undefined> {
  return (
    BUILT_IN.find((ruleset) => ruleset.id === id) ??
    toRuleset(read((await store.open(rulesetKey(id))).replica))
  );
}

/** The built-in ones first. */
export async function allRulesets(store: LocalStore): Promise<Ruleset[]> {
  const ids = (await store.documentKeys())
    .map(parseKey)
    .flatMap((named) => (named?.kind === "ruleset" ? named.id : []));
  const own = await Promise.all(ids.map((id) => findRuleset(store, id)));
  return [
    ...BUILT_IN,
    ...own.filter((ruleset) => ruleset !== undefined).sort((a, b) => a.name.localeCompare(b.name)),
  ];
}

export async function saveRuleset(store: LocalStore, ruleset: Ruleset): Promise<void> {
  const rules = v.parse(RulesetSchema, ruleset);
  if (isBuiltIn(rules.id)) throw new Refusal("A built-in ruleset can't be changed. Edit a copy of it.");
  const doc = await store.open(rulesetKey(rules.id));
  await store.save([edited(doc, read(doc.replica), { ruleset: { rules } })]);
}

export async function deleteRuleset(store: LocalStore, id: string): Promise<void> {
  await store.save([emptied(await store.open(rulesetKey(id)))]);
}
