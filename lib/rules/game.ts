/** All that the engine remembers. It is plain data, so a half-answered prompt can be stored. */

import * as v from "valibot";
import { AbilitySchema, Flag, type Ruleset, TriggerSchema } from "../rulesets/schema";
import type { Ability, Edge } from "../rulesets/terms";
import { type Character, ClockSchema, Count } from "./character";
import { ACTS, AnswerSchema, HappeningSchema, HitSchema, RollSchema } from "./commands";
import { AccountSchema } from "./hp/account";
import type { Die } from "./question";
import { ReversalSchema } from "./reversal";

const injury = v.string();
const Test = v.object({ ability: AbilitySchema, dc: Count, check: Flag });

/** An event is worked through in steps. Each asks one question at most, and may put more steps next. */
const StepSchema = v.variant("do", [
  HappeningSchema,
  v.object({ do: v.literal("triggerSave"), trigger: TriggerSchema }),
  v.object({ do: v.literal("chance"), trigger: TriggerSchema }),
  v.object({ do: v.literal("pickTable"), trigger: TriggerSchema }),
  v.object({ do: v.literal("table"), table: v.string(), depth: Count, why: v.optional(v.string()) }),
  v.object({ do: v.literal("duration"), injury, clock: ClockSchema }),
  v.object({ do: v.literal("reopen"), injury }),
  v.object({ do: v.literal("lose"), injury, dice: v.string(), damage: Flag }),
  v.object({ do: v.literal("countRounds") }),
  v.object({ do: v.literal("drop") }),
  v.object({ do: v.literal("actionSave"), injury, save: Test }),
  v.object({ do: v.literal("afterAct"), act: v.picklist(ACTS), injury: v.optional(injury) }),
  v.object({ do: v.literal("fall"), injury, avoid: Test }),
  v.object({ do: v.literal("concentrate"), injury, dc: Count }),
  v.object({ do: v.literal("leaveFight") }),
  /** `days` will have passed by morning. */
  v.object({
    do: v.literal("sleep"),
    rest: v.picklist(["short", "long"]),
    days: v.optional(Count),
    elsewhere: Flag,
  }),
  v.object({ do: v.literal("restSave"), injury, save: Test }),
  v.object({
    do: v.literal("passDays"),
    left: Count,
    of: v.optional(Count),
    resting: Flag,
    tended: Flag,
    nights: Flag,
  }),
  v.object({ do: v.literal("newDay"), resting: Flag }),
  v.object({ do: v.literal("drain"), injury }),
  v.object({ do: v.literal("survive") }),
  v.object({ do: v.literal("sumUp") }),
]);
export type Step = v.InferOutput<typeof StepSchema>;

/** One line of what the player is told. */
const NoteSchema = v.object({
  kind: v.picklist(["roll", "injury", "cure", "condition", "harm", "info", "skipped"]),
  title: v.string(),
  detail: v.optional(v.string()),
  /** For an injury: what ends it. */
  cures: v.optional(v.string()),
  roll: v.optional(v.object({ ...RollSchema.entries, dice: v.string(), passed: Flag })),
  outcome: v.optional(v.picklist(["action-lost", "dead", "prone", "stable", "to-zero"])),
  hpLost: v.optional(Count),
  /** Which of several days it happened on. */
  day: v.optional(Count),
});
export type Note = v.InferOutput<typeof NoteSchema>;

const Answers = v.array(v.object({ topic: v.string(), answer: AnswerSchema }));

/** What undoing or correcting an event takes. */
const TraceSchema = v.object({
  reversal: ReversalSchema,
  hit: v.optional(HitSchema),
  answers: Answers,
  /** Orders events by when they began. */
  serial: v.optional(Count, 0),
});
export type Trace = v.InferOutput<typeof TraceSchema>;

const headline = {
  id: v.string(),
  kind: v.picklist(HappeningSchema.options.map(({ entries }) => entries.do.literal)),
  title: v.string(),
  notes: v.array(NoteSchema),
};

const EventSchema = v.object({
  ...headline,
  ...TraceSchema.entries,
  ruleset: v.string(),
  steps: v.array(StepSchema),
  /** Answers given before a correction. They stand wherever the same question comes up again. */
  earlier: Answers,
  /** The correction that made it. The parts of one split share their earlier answers. */
  correction: v.optional(v.string()),
  /** Numbers the records that it makes. */
  made: Count,
  injured: Flag,
  /** The day on which the night being slept ends, which its cures are dated by. */
  morning: v.optional(Count),
  /** A loss of HP has reached 0, and that drop is not resolved yet. */
  dropped: Flag,
});
export type GameEvent = v.InferOutput<typeof EventSchema>;

const EntrySchema = v.object({
  ...headline,
  /** Counts up for as long as this device knows the character. */
  number: Count,
  /** Places it among other devices' entries of the same day. The store sets it. */
  order: v.optional(Count),
  day: Count,
  undone: Flag,
  /** An entry that ended in the same instant, so that its result was never on show. */
  overtook: v.optional(v.string()),
  /** Kept while it can be undone. */
  trace: v.optional(TraceSchema),
});
export type LogEntry = v.InferOutput<typeof EntrySchema>;

const UndoneSchema = v.object({
  id: v.string(),
  title: v.string(),
  /** What had come of it. */
  results: v.array(v.string()),
  /** The player is being told of it. */
  announced: v.boolean(),
  /** Of the Undo itself. */
  reversal: ReversalSchema,
  /** Healing that was taken for the player's own repair of it. */
  repairs: v.array(v.string()),
  waiting: v.optional(v.object({ event: EventSchema, place: Count })),
  trace: v.optional(TraceSchema),
});

/** The part of a game that stays on the device. */
export const PlaySchema = v.object({
  queue: v.array(EventSchema),
  log: v.array(EntrySchema),
  hp: AccountSchema,
  /** What Redo can bring back, the latest last. */
  undone: v.array(UndoneSchema),
  /** The entry whose result is on show. */
  result: v.optional(v.string()),
  /** The rest just taken in the panel, which the sheet's next one may repeat. */
  rested: v.optional(v.object({ event: v.string(), long: v.boolean() })),
});
export type Play = v.InferOutput<typeof PlaySchema>;

export interface Game extends Play {
  character: Character;
}

export function newGame(character: Partial<Character> = {}): Game {
  return {
    character: { day: 0, inTurn: false, aid: false, injuries: [], conditions: [], scars: [], ...character },
    queue: [],
    log: [],
    hp: { changes: [] },
    undone: [],
  };
}

/** What a d20 roll adds: a save, an ability check, or the healer's Medicine. */
export type Stat = Ability | `${Ability} check` | "medicine";

/** What the engine is told of the world, and never changes. */
export interface Context {
  ruleset: Ruleset;
  rulesets: readonly Ruleset[];
  options: { oneInjuryPerHit: boolean; daysPerLongRest: number; tempCounts: boolean };
  die: Die;
  /** Max HP before any drain. */
  fullMaxHp?: number;
  hitDie: number;
  modifiers: Partial<Record<Stat, number>>;
  saveEdges: Partial<Record<Ability, Edge>>;
}
