/** All that the sheet shows, worked out here so that the script on the sheet carries no rules. */

import type { Action, Altered, EventView, PromptView, View } from "../protocol/view";
import type { Hit } from "../rules/commands";
import { CONDITIONS, conditionsOf } from "../rules/conditions";
import { criticalsMatter } from "../rules/engine";
import type { Context, Game, GameEvent, LogEntry } from "../rules/game";
import { isKnown } from "../rules/hp/account";
import { drainNotice } from "../rules/hp/max-hp";
import { bleedingWounds, nameOf } from "../rules/injuries";
import { lastUndoable } from "../rules/log";
import { type OpenQuestion, passesTime } from "../rules/queue";
import { dependsOnTurns, remindersOf, riskyActs } from "../rules/reminders";
import { drainOf, passivePerceptionOf, rollEffectsOf, speedOf } from "../rules/status";
import { ACT_NAMES } from "../rules/steps/acts";
import { turnCost } from "../rules/steps/bleeding";
import { needsTending } from "../rules/steps/care";
import { safeDays } from "../rules/steps/time";
import { latestEvent } from "../rules/undo";
import { troubleWith } from "../store/outbox";
import { maxHpIn } from "../store/profile";
import type { Problem } from "../store/sync";
import { hpView } from "./hp-view";
import { injuryView, treatmentsOf } from "./injury-view";
import type { LoadedCharacter } from "./loaded-character";
import { warningsFor } from "./warnings";

function eventView({ id, title, notes }: GameEvent | LogEntry, hit?: Hit): EventView {
  return { id, title, notes, hit };
}

function waysToStopBleeding({ character }: Game): Action[] {
  const wounds = bleedingWounds(character);
  const treatments = wounds.flatMap((injury) =>
    treatmentsOf(injury, character.day).map(({ label, command }) => ({
      label: wounds.length > 1 ? `${label}: ${nameOf(injury)}` : label,
      command,
    })),
  );
  return [...treatments, { label: "Play a round", command: { do: "endTurn" } }];
}

function promptView(game: Game, question?: OpenQuestion): PromptView | undefined {
  const [event, ...behind] = game.queue;
  if (!event || !question) return undefined;
  return {
    ...eventView(event, event.hit),
    question,
    hitsWaiting: behind.filter(({ hit }) => hit).length,
    restWaiting: event.hit && behind.find(passesTime)?.title,
    manyRolls: passesTime(event),
    actions: question.kind === "bleeding" ? waysToStopBleeding(game) : [],
  };
}

function altered(from: number | undefined, alter: (from: number) => number): Altered | undefined {
  return from === undefined || alter(from) === from ? undefined : { from, to: alter(from) };
}

export function viewOf(
  loaded: LoadedCharacter,
  context: Context,
  question: OpenQuestion | undefined,
  problems: Problem[],
): View {
  const { game, profile, state, settings } = loaded;
  const { character, log } = game;
  const { facts } = state;
  const result = log.find(({ id }) => id === game.result);
  const prompt = promptView(game, question);
  const overtaken = prompt ? result : log.find(({ id, undone }) => id === result?.overtook && !undone);
  const undone = game.undone.at(-1);
  const undoable = lastUndoable(game);
  const acts = riskyActs(character).map(
    (act): Action => ({ label: ACT_NAMES[act], command: { do: "act", act } }),
  );
  return {
    off: Boolean(profile.off),
    ruleset: { id: context.ruleset.id, name: context.ruleset.name },
    introduced: Boolean(profile.introduced),
    criticalsMatter: criticalsMatter(context),
    day: character.day,
    aid: character.aid,
    hitDie: context.hitDie,
    facts,
    fullMaxHp: context.fullMaxHp,
    prompt,
    result: result && eventView(result, result.trace?.hit),
    overtaken: overtaken && eventView(overtaken),
    conditions: conditionsOf(character).map((id) => {
      const { name, text } = CONDITIONS[id];
      return { id, name, text, removable: character.conditions.some(({ condition }) => condition === id) };
    }),
    injuries: character.injuries.map((injury) => injuryView(injury, character)),
    reminders: remindersOf(character),
    speed: altered(facts.speed, (speed) => speedOf(character, speed)),
    passivePerception: altered(facts.passivePerception, (score) => passivePerceptionOf(character, score)),
    rolls: rollEffectsOf(character),
    marks: settings.marks,
    secondDie: settings.secondDie,
    turn: dependsOnTurns(character)
      ? { started: character.inTurn, hpCost: turnCost(character), actions: acts }
      : undefined,
    days: {
      safe: safeDays(character, context),
      tending: character.injuries.some((injury) => needsTending(injury, character.day + 1)),
    },
    hp: hpView(loaded),
    drain: drainNotice(maxHpIn(profile), drainOf(character), isKnown(game.hp) ? facts.maxHp : undefined),
    warnings: warningsFor(loaded, problems, context.ruleset.name),
    heldPosts: troubleWith(loaded.outbox),
    beyond20: settings.beyond20,
    postsOnClick: settings.beyond20 && settings.postOnClick,
    undo: latestEvent(game)?.title,
    redo: undone && { title: undone.title, results: undone.results, announced: undone.announced },
    historyMark: `${log.at(-1)?.number}:${undoable?.number}:${character.scars.length}`,
  };
}
