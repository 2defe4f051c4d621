import * as v from "valibot";
import { DiceError, diceRange, parseDice } from "./dice";
import { ABILITIES, DAMAGE_TYPES, MOMENTS, type Moment, SKILLS, type Skill } from "./terms";

export const LIMITS = { name: 120, text: 4000, rows: 1000, tables: 30, triggers: 10, perRow: 20 } as const;

export function whole(min: number, max: number): v.GenericSchema<number> {
  const message = `Enter a whole number from ${min} to ${max}.`;
  return v.pipe(v.number(message), v.integer(message), v.minValue(min, message), v.maxValue(max, message));
}

export function text(max: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.maxLength(max, `Use at most ${max} characters.`));
}

function list<T>(item: v.GenericSchema<T>, max: number, what: string): v.GenericSchema<T[]> {
  return v.pipe(v.array(item), v.maxLength(max, `The limit is ${max} ${what}.`));
}

function distinct(keys: (string | undefined)[]): boolean {
  const given = keys.filter((key) => key !== undefined);
  return new Set(given).size === given.length;
}

const Id = v.pipe(
  v.string(),
  v.regex(/^[a-z0-9][\w-]{0,39}$/i, "An id is up to 40 letters, digits or dashes."),
);
const Name = v.pipe(text(LIMITS.name), v.regex(/\S/, "Give it a name."));
export const Flag = v.optional(v.boolean());
const Dc = whole(1, 40);
const SpellLevel = whole(1, 9);
const Total = whole(-100_000_000, 100_000_000);
export const AbilitySchema = v.picklist(ABILITIES);
export const DamageTypeSchema = v.picklist(DAMAGE_TYPES);
export const EdgeSchema = v.picklist(["advantage", "disadvantage"]);
const Save = v.object({ ability: AbilitySchema, dc: Dc });

function formula(least: number): v.GenericSchema<string> {
  return v.pipe(
    text(200),
    v.rawCheck(({ dataset, addIssue }) => {
      if (!dataset.typed) return;
      try {
        const { low } = diceRange(parseDice(dataset.value));
        if (low < least) addIssue({ message: `This must come to at least ${least}.` });
      } catch (error) {
        if (!(error instanceof DiceError)) throw error;
        addIssue({ message: error.message });
      }
    }),
  );
}
const Die = formula(-Infinity);
/** HP or a length of time: a number, or dice. */
const Amount = formula(1);

/** The rolls that an injury can put at advantage or disadvantage. */
export const ROLL_TARGETS = [
  "attacks",
  "melee attacks",
  "ranged attacks",
  "saves",
  ...ABILITIES.map((ability) => `${ability} saves` as const),
  "checks",
  ...ABILITIES.map((ability) => `${ability} checks` as const),
  ...(Object.keys(SKILLS) as Skill[]),
  "concentration checks",
  "initiative",
  "death saves",
  "reactions",
] as const;
export type RollTarget = (typeof ROLL_TARGETS)[number];

/** Conditions that a ruleset can give. Each lasts until the end of the character's next turn. */
export const TURN_CONDITIONS = ["great-wound", "stunned", "dazed", "no-reactions"] as const;
const TurnCondition = v.picklist(TURN_CONDITIONS);

const EffectSchema = v.variant("kind", [
  v.object({ kind: v.literal("slow"), feet: whole(1, 120), everySpeed: Flag }),
  v.object({ kind: v.literal("halveSpeed") }),
  /** `unaided`: only without a cane or crutch. */
  v.object({ kind: v.literal("capSpeed"), feet: whole(0, 120), unaided: Flag }),
  /** `only` narrows it in words ("by sight"), and leaves the call to the player. */
  v.object({
    kind: v.literal("edge"),
    edge: EdgeSchema,
    on: v.picklist(ROLL_TARGETS),
    only: v.optional(text(LIMITS.name)),
  }),
  v.object({ kind: v.literal("passivePerception") }),
  /** Two injuries with this effect blind. */
  v.object({ kind: v.literal("eye") }),
  v.object({ kind: v.literal("actionSave"), save: Save, bonusAndMove: Flag }),
  /** Without `avoid` the fall is certain. `check`: an ability check, not a save. */
  v.object({
    kind: v.literal("prone"),
    on: v.picklist(["dash", "move"]),
    avoid: v.optional(v.object({ ...Save.entries, check: Flag })),
    unaided: Flag,
  }),
  v.object({ kind: v.literal("strain"), on: v.picklist(["dash", "use-arm"]), damage: Amount }),
  /** `staunch`: a Medicine check, a kit or any magic stops it, until an attack or a hit reopens it. */
  v.object({
    kind: v.literal("bleed"),
    at: v.picklist(["start", "end"]),
    hp: Amount,
    staunch: v.optional(v.object({ dc: Dc, reopenDc: Dc })),
  }),
  /** Max HP fall by a hit die each day. */
  v.object({ kind: v.literal("drain") }),
  v.object({ kind: v.literal("concentrationSave"), dc: Dc }),
  v.object({
    kind: v.literal("reminder"),
    when: v.picklist(Object.keys(MOMENTS) as Moment[]),
    text: text(LIMITS.text),
  }),
]);
export type Effect = v.InferOutput<typeof EffectSchema>;

const CureSchema = v.variant("kind", [
  /** `optional`: only if the player wants it gone. */
  v.object({ kind: v.literal("magic"), level: SpellLevel, duringRest: Flag, optional: Flag }),
  /** A long rest also does what a short one would. */
  v.object({ kind: v.literal("rest"), rest: v.picklist(["short", "long"]) }),
  v.object({ kind: v.literal("restSave"), save: Save }),
  v.object({
    kind: v.literal("time"),
    amount: Amount,
    unit: v.picklist(["rounds", "days", "weeks", "restDays"]),
  }),
  v.object({ kind: v.literal("medicine"), dc: Dc, successes: whole(1, 100), oncePerDay: Flag }),
  v.object({ kind: v.literal("splint"), dc: Dc, days: whole(1, 3650) }),
  v.object({ kind: v.literal("kit") }),
]);
export type Cure = v.InferOutput<typeof CureSchema>;

/** An injury keeps one counter of each sort, so two cures cannot share one. */
function counterOf(cure: Cure): string | undefined {
  if (cure.kind === "time") return cure.unit === "weeks" ? "days" : cure.unit;
  return cure.kind === "medicine" || cure.kind === "splint" ? cure.kind : undefined;
}

export const RuleSchema = v.object({
  id: Id,
  name: Name,
  /** What it does, in a line. */
  text: text(LIMITS.text),
  effects: list(EffectSchema, LIMITS.perRow, "effects"),
  /** Any one ends it. With none, it is removed by hand. */
  cures: v.pipe(
    list(CureSchema, LIMITS.perRow, "cures"),
    v.check((cures) => distinct(cures.map(counterOf)), "Two cures count the same thing. Keep one."),
  ),
});
export type Rule = v.InferOutput<typeof RuleSchema>;

const RowSchema = v.pipe(
  v.object({
    low: Total,
    high: Total,
    ...RuleSchema.entries,
    /** What happens in place of an injury. */
    instead: v.optional(
      v.variant("kind", [
        v.object({ kind: v.literal("condition"), condition: TurnCondition }),
        v.object({ kind: v.literal("toZero"), stable: Flag }),
        v.object({ kind: v.literal("table"), table: Id }),
        v.object({ kind: v.literal("nothing") }),
      ]),
    ),
  }),
  v.check(({ low, high }) => low <= high, "The range starts above its end."),
);
export type Row = v.InferOutput<typeof RowSchema>;

const TableSchema = v.object({
  id: Id,
  name: Name,
  die: Die,
  damageTypes: v.optional(v.array(DamageTypeSchema)),
  /** Where ranges overlap the first row counts. A total in no row is rolled again. */
  rows: list(RowSchema, LIMITS.rows, "rows a table"),
});
export type Table = v.InferOutput<typeof TableSchema>;

/** Fires once a hit if any of `on` holds: the condition, then the save, the chance die and the table. */
export const TriggerSchema = v.object({
  on: v.object({
    percentOfMax: v.optional(whole(1, 1000)),
    damage: v.optional(whole(1, 10_000)),
    dropToZero: Flag,
    critical: Flag,
  }),
  condition: v.optional(TurnCondition),
  /** A success ends it. */
  save: v.optional(Save),
  /** A total below `atLeast` ends it. */
  chance: v.optional(v.object({ die: Die, atLeast: Total })),
  table: Id,
  /** Use the table that lists the hit's damage type; `table` takes the other types. */
  byDamageType: Flag,
});
export type Trigger = v.InferOutput<typeof TriggerSchema>;

export const RulesetSchema = v.pipe(
  v.object({
    id: Id,
    /** Goes up with each saved edit, which tells a newer shared copy from an older one. */
    revision: whole(0, 1_000_000_000),
    /** Marks of the versions that it was made from, the latest last. */
    ancestors: v.optional(list(whole(0, 2 ** 32), 1000, "ancestors")),
    name: Name,
    summary: text(300),
    triggers: list(TriggerSchema, LIMITS.triggers, "triggers"),
    tables: list(TableSchema, LIMITS.tables, "tables"),
  }),
  v.check(({ tables }) => distinct(tables.map(({ id }) => id)), "Two tables have the same id."),
  v.check(
    ({ tables }) => distinct(tables.flatMap(({ rows }) => rows.map(({ id }) => id))),
    "Two rows have the same id.",
  ),
  v.check(({ triggers, tables }) => {
    const links = tables.flatMap(({ rows }) =>
      rows.flatMap(({ instead }) => (instead?.kind === "table" ? [instead] : [])),
    );
    return [...triggers, ...links].every(({ table }) => tables.some(({ id }) => id === table));
  }, "A trigger or a row points at a table that is not there."),
);
export type Ruleset = v.InferOutput<typeof RulesetSchema>;
