/** All that is shown of one character. The worker makes it, so the script on the sheet carries no rules. */
import type { CounterName } from "../rules/character";
import type { Happening, Hit } from "../rules/commands";
import type { DrainNotice } from "../rules/drain";
import type { Debt, Note } from "../rules/game";
import type { OpenQuestion } from "../rules/queue";
import type { Reminders, RollMarks } from "../rules/reminders";
import type { Facts } from "./facts";
import type { HitPoints } from "./reading";

export interface Action {
  label: string;
  command: Happening;
}

export interface InjuryView {
  id: string;
  name: string;
  note: string;
  text: string;
  tags: { text: string; urgent: boolean }[];
  /** Each way out, with how far along it is. */
  cures: { text: string; progress?: { text: string; done: number; needed: number } }[];
  counters: { counter: CounterName; label: string; value: number }[];
  actions: Action[];
  /** Present where it can be staunched. */
  staunched?: boolean;
  needsAid: boolean;
  drains: boolean;
}

export interface EventView {
  id: string;
  title: string;
  notes: Note[];
  hit?: Hit & { stayedUp: boolean };
}

export interface PromptView extends EventView {
  question: OpenQuestion;
  hitsWaiting: number;
  /** The rest that this holds up. */
  restWaiting?: string;
  /** Whether more of the same dice may follow. */
  manyRolls: boolean;
  /** Other ways to deal with the question. */
  actions: Action[];
}

/** A number on the sheet, and what the injuries make of it. */
export interface Altered {
  from: number;
  to: number;
}

export interface View {
  off: boolean;
  ruleset: { id: string; name: string };
  introduced: boolean;
  criticalsMatter: boolean;
  day: number;
  aid: boolean;
  hitDie: number;
  facts: Facts;
  /** Max HP before any drain. */
  fullMaxHp?: number;
  prompt?: PromptView;
  result?: EventView;
  /** The last result, where a question or another result has taken its place. */
  overtaken?: EventView;
  conditions: { id: string; name: string; text: string; removable: boolean }[];
  injuries: InjuryView[];
  reminders: Reminders[];
  speed?: Altered;
  passivePerception?: Altered;
  marks?: RollMarks;
  turn?: { started: boolean; actions: Action[] };
  days: { safe?: number; tending: boolean };
  debts: Debt[];
  drain?: DrainNotice;
  away?: { from: HitPoints; to: HitPoints };
  warnings: string[];
  /** Why posts to Discord are on hold. */
  heldPosts?: string;
  beyond20: boolean;
  /** What Undo would take back. */
  undo?: string;
  /** Changes whenever the history does. */
  historyMark: string;
}
