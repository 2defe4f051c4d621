/** Events waiting on the player, and how they move on. */

import { count } from "../rulesets/wording";
import type { Answer, Happening } from "./commands";
import type { Context, Game, GameEvent, Step } from "./game";
import { lastUndoable, record } from "./log";
import { insist, objection, type Question } from "./question";
import { type Records, toRecords } from "./records";
import type { Replies } from "./replies";
import { extend } from "./reversal";
import { type Pause, Scene, type Steps } from "./scene";
import { ACT_NAMES, actSteps } from "./steps/acts";
import { bleedingSteps } from "./steps/bleeding";
import { byHandSteps } from "./steps/by-hand";
import { careSteps } from "./steps/care";
import { hitSteps } from "./steps/hits";
import { tableSteps } from "./steps/tables";
import { timeSteps } from "./steps/time";
import { turnSteps } from "./steps/turns";

const STEPS: Steps<Step["do"]> = {
  ...hitSteps,
  ...tableSteps,
  ...bleedingSteps,
  ...turnSteps,
  ...actSteps,
  ...timeSteps,
  ...careSteps,
  ...byHandSteps,
};

const TITLES = {
  startTurn: "Start of turn",
  endTurn: "End of turn",
  endFight: "Fight's over",
  add: "Added by hand",
  remove: "Removed by hand",
  edit: "Edited by hand",
  clear: "Ended by hand",
  aid: "Crutch",
} as const;

function titleOf(happening: Happening): string {
  switch (happening.do) {
    case "hit":
      return `${happening.hit.atLeast ? "At least " : ""}${happening.hit.damage} damage`;
    case "act":
      return ACT_NAMES[happening.act];
    case "treat":
      return happening.with === "kit" ? "Healer's kit" : "Medicine";
    case "magic":
      return `Level ${happening.level} healing magic`;
    case "rest":
      return happening.rest === "long" ? "Long rest" : "Short rest";
    case "days":
      return count(happening.count, happening.resting ? "rest day" : "day");
    default:
      return TITLES[happening.do];
  }
}

export function newEvent(game: Game, id: string, happening: Happening, { ruleset }: Context): GameEvent {
  return {
    id,
    kind: happening.do,
    title: titleOf(happening),
    ruleset: ruleset.id,
    ...(happening.do === "hit" && { hit: { ...happening.hit } }),
    steps: [happening],
    notes: [],
    answers: [],
    earlier: [],
    serial: 1 + Math.max(lastUndoable(game)?.trace?.serial ?? 0, ...game.queue.map(({ serial }) => serial)),
    reversal: {},
    made: 0,
  };
}

/** Time passing must not overtake a hit, nor a hit overtake it: that would change what heals. */
export function passesTime({ kind }: GameEvent): boolean {
  return kind === "rest" || kind === "days" || kind === "endFight";
}

export function enqueue({ queue }: Game, event: GameEvent): void {
  if (event.kind === "hit" || passesTime(event)) queue.push(event);
  else queue.unshift(event);
}

export type OpenQuestion = Question & { key: string };

function topicOf(question: Question): string {
  return `${question.kind}:${question.label}:${question.why ?? ""}`;
}

function takeEarlier(event: GameEvent, question: Question): Answer | undefined {
  const index = event.earlier.findIndex(
    ({ topic, answer }) => topic === topicOf(question) && !objection(question, answer),
  );
  return index < 0 ? undefined : event.earlier.splice(index, 1)[0]?.answer;
}

/** Dice that one part of a split hit had no use for stand for the next. If none has, the history says so. */
function handOn({ queue }: Game, event: GameEvent): void {
  if (!event.correction || event.earlier.length === 0) return;
  const next = queue.find((other) => other !== event && other.correction === event.correction);
  if (next) next.earlier.push(...event.earlier.splice(0));
  else event.notes.push({ kind: "skipped", title: "Corrected, so earlier dice no longer count" });
}

/** Plays an event until it ends or needs the player. */
function advance(scene: Scene, replies?: Replies): OpenQuestion | undefined {
  const { event } = scene;
  for (let step = event.steps.shift(); step; step = event.steps.shift()) {
    const run = STEPS[step.do] as (scene: Scene, step: Step) => Pause | undefined;
    const pause = run(scene, step);
    if (!pause) continue;
    const { question } = pause;
    const key = `${event.id}:${event.answers.length}:${topicOf(question)}`;
    const answer = takeEarlier(event, question) ?? replies?.({ ...question, key }, event);
    if (!answer) {
      scene.next(step);
      return { ...question, key };
    }
    insist(question, answer);
    event.answers.push({ topic: topicOf(question), answer });
    pause.resume(answer);
  }
  return undefined;
}

/** Moves every event as far as it can go, and gives the question that the first one is left with. */
export function advanceAll(game: Game, context: Context, replies?: Replies): OpenQuestion | undefined {
  const questions: OpenQuestion[] = [];
  const onShow = game.result;
  for (const event of [...game.queue]) {
    if (passesTime(event) && questions.length > 0) break;
    const before: Records = toRecords(game.character);
    const question = advance(new Scene(game, event, context), replies);
    event.reversal = extend(event.reversal, before, toRecords(game.character));
    if (question) questions.push(question);
    else {
      handOn(game, event);
      record(game, event, { overtook: game.result === onShow ? undefined : game.result });
    }
    if (question && passesTime(event)) break;
  }
  return questions[0];
}
