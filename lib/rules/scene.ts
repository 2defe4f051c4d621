import { parseDice } from "../rulesets/dice";
import type { Cure, RollTarget, Ruleset, Table } from "../rulesets/schema";
import { ABILITY_NAMES, type Ability } from "../rulesets/terms";
import { capitalise, describeCure } from "../rulesets/wording";
import { type Character, type Condition, type Injury, nextOrder } from "./character";
import type { Answer } from "./commands";
import { CONDITIONS } from "./conditions";
import type { Context, Game, GameEvent, Note, Step } from "./game";
import { nameOf, progressOf, ruleOf } from "./injuries";
import { SCARS_KEPT } from "./limits";
import type { ChoiceQuestion, NumberQuestion, Question, RollQuestion } from "./question";
import { appliesTo, netEdge, type RollEffect } from "./rolls";
import { rollEffectsOf } from "./status";

export interface Pause {
  question: Question;
  resume(answer: Answer): void;
}

/**
 * A step either does its work or returns a pause. It is run afresh whenever the question is shown or
 * answered, so it must change nothing before it pauses.
 */
export type Steps<K extends Step["do"]> = {
  // biome-ignore lint/suspicious/noConfusingVoidType: most steps never pause, and return nothing
  [D in K]: (scene: Scene, step: Extract<Step, { do: D }>) => Pause | void;
};

/** One event being played on a working copy of the game: the verbs that steps are written in. */
export class Scene {
  constructor(
    readonly game: Game,
    readonly event: GameEvent,
    readonly context: Context,
  ) {}

  get character(): Character {
    return this.game.character;
  }

  /** The ruleset that the event began under, unless that has been deleted since. */
  get ruleset(): Ruleset {
    return this.context.rulesets.find(({ id }) => id === this.event.ruleset) ?? this.context.ruleset;
  }

  table(id: string): Table | undefined {
    return this.ruleset.tables.find((table) => table.id === id);
  }

  injury(id: string): Injury | undefined {
    return this.character.injuries.find((injury) => injury.id === id);
  }

  newId(): string {
    return `${this.event.id}.${this.event.made++}`;
  }

  next(...steps: Step[]): void {
    this.event.steps.unshift(...steps);
  }

  /** Nothing more follows from this event. */
  stop(): void {
    this.event.steps = [];
  }

  tell(kind: Note["kind"], title: string, more: Partial<Note> = {}): void {
    this.event.notes.push({ kind, title, ...more });
  }

  afflict(condition: Condition["condition"], more: Partial<Note> = {}): void {
    this.character.conditions.push({ id: this.newId(), condition });
    this.tell("condition", CONDITIONS[condition].name, { detail: CONDITIONS[condition].text, ...more });
  }

  discard(injury: Injury): void {
    this.character.injuries = this.character.injuries.filter((other) => other !== injury);
  }

  heal(injury: Injury, by: Cure | string): void {
    const { scars } = this.character;
    const day = Math.max(this.character.day, this.event.morning ?? 0);
    const scar = { id: injury.id, name: nameOf(injury), order: nextOrder(scars), day };
    this.discard(injury);
    this.character.scars = [...scars.filter(({ id }) => id !== scar.id), scar].slice(-SCARS_KEPT);
    this.tell("cure", `${scar.name} healed`, {
      detail: capitalise(typeof by === "string" ? by : describeCure(by)),
      ...(this.event.kind === "days" && { day }),
    });
  }

  healIfCounted(injury: Injury): void {
    const cure = ruleOf(injury).cures.find((cure) => {
      const progress = progressOf(injury, cure);
      return progress && progress.done >= progress.needed;
    });
    if (cure) this.heal(injury, cure);
  }

  /** A formula with no dice in it needs no asking. */
  roll(asked: Omit<RollQuestion, "ask">, then: (total: number) => void): Pause | undefined {
    const { sides, flat } = parseDice(asked.dice);
    if (sides.length === 0) return void then(flat);
    const { label, dice, dc } = asked;
    return {
      question: { ask: "roll", ...asked },
      resume: (answer) => {
        if (!("total" in answer)) return;
        const roll = { ...answer, dice, ...(dc !== undefined && { passed: answer.total >= dc }) };
        this.tell("roll", label, { roll });
        then(answer.total);
      },
    };
  }

  /** The character's own save or ability check. */
  save(
    { ability, dc, check, also }: { ability: Ability; dc: number; check?: boolean; also?: RollTarget },
    why: string,
    then: (passed: boolean) => void,
  ): Pause | undefined {
    const test20 = check
      ? ({ kind: "check", ability } as const)
      : ({ kind: "save", ability, concentration: Boolean(also) } as const);
    const causes: Omit<RollEffect, "on">[] = appliesTo(test20, rollEffectsOf(this.character)).certain;
    const onSheet = check ? undefined : this.context.saveEdges[ability];
    if (onSheet) causes.push({ edge: onSheet, cause: "your sheet" });
    const stat = check ? (`${ability} check` as const) : ability;
    const test = {
      stat,
      modifier: this.context.modifiers[stat],
      edge: netEdge(causes),
      causes: causes.map(({ cause }) => cause),
    };
    const label = `DC ${dc} ${ABILITY_NAMES[ability]} ${check ? "check" : "save"}`;
    return this.roll({ kind: "save", label, why, dice: "1d20", dc, test }, (total) => then(total >= dc));
  }

  askNumber(asked: Omit<NumberQuestion, "ask">, then: (amount: number) => void): Pause {
    return {
      question: { ask: "number", ...asked },
      resume: (answer) => "total" in answer && then(answer.total),
    };
  }

  choose(asked: Omit<ChoiceQuestion, "ask">, then: (choice: string) => void): Pause {
    return {
      question: { ask: "choice", ...asked },
      resume: (answer) => "choice" in answer && then(answer.choice),
    };
  }
}
