import type { CharacterReply, CharacterRequest, RollRequest } from "../protocol/request";
import type { Command } from "../rules/commands";
import { type Outcome, play } from "../rules/engine";
import { type Die, roll } from "../rules/question";
import { drainOf } from "../rules/status";
import type { LocalStore } from "../store/local-store";
import { postsIn } from "../store/outbox";
import { lastProblems } from "../store/sync";
import { announce } from "./announce";
import { applyReading, reckoned } from "./apply-reading";
import { contextOf, type LoadedCharacter, loadCharacter, saveCharacter } from "./loaded-character";
import { viewOf } from "./view";

const REQUESTS_REMEMBERED = 50;
/** A table that is nearly all gap could otherwise be rolled for ever. */
const MOST_ROLLS = 5000;
/** These can change an old event. */
const LOOKING_BACK: Command["do"][] = ["undo", "correct", "waive"];
const LOOK: Command = { do: "look" };

/** A character who is turned off takes no hits from the sheet, but what they already have still heals. */
function ignores({ profile, game }: LoadedCharacter, command: Command): boolean {
  if (!profile.off) return false;
  if (command.do === "hit") return Boolean(command.hit.onSheet);
  return command.do === "rest" && game.character.injuries.length === 0;
}

function heed(loaded: LoadedCharacter, { id, say, hitDie }: CharacterRequest): LoadedCharacter {
  const { profile, state } = loaded;
  if (say === "nothing happened") return { ...loaded, state: { ...state, away: undefined } };
  if (say === "max HP are right" && state.facts.maxHp !== undefined) {
    const drain = drainOf(loaded.game.character);
    const shownMaxHp = drain ? state.facts.maxHp : undefined;
    return { ...loaded, profile: { ...profile, shownMaxHp, fullMaxHp: shownMaxHp && shownMaxHp + drain } };
  }
  if (say === "not for this character") {
    const game = loaded.game.queue
      .filter(({ hit }) => hit)
      .reduce(
        (game, event) => play(game, id, { do: "undo", event: event.id }, contextOf(loaded)).game,
        loaded.game,
      );
    // The damage was real, so there is no slip to put right, and nothing for the history either.
    return {
      ...loaded,
      game: { ...game, log: loaded.game.log, debts: loaded.game.debts },
      profile: { ...profile, off: true },
    };
  }
  return hitDie ? { ...loaded, profile: { ...profile, hitDie } } : loaded;
}

function rollFor(loaded: LoadedCharacter, outcome: Outcome, request: RollRequest, die: Die): Outcome {
  const event = outcome.game.queue[0]?.id;
  let now = outcome;
  for (let rolls = 0; rolls < MOST_ROLLS; rolls++) {
    const { question, game } = now;
    if (question?.ask !== "roll" || game.queue[0]?.id !== event) break;
    if (rolls === 0 ? question.key !== request.question : !request.all) break;
    const answer = roll(question, die, rolls === 0 ? request : {});
    now = play(game, "", { do: "answer", question: question.key, answer }, contextOf(loaded));
  }
  return now;
}

function playOut(
  loaded: LoadedCharacter,
  visit: CharacterRequest,
  die: Die,
): { loaded: LoadedCharacter; outcome: Outcome } {
  const command = visit.command && !ignores(loaded, visit.command) ? visit.command : LOOK;
  let outcome = play(loaded.game, visit.id, command, contextOf(loaded));
  const { question, game } = outcome;
  const asked = question && game.queue[0]?.id === visit.id;
  const request = visit.rollAll && asked ? { question: question.key, all: true } : visit.roll;
  const stat = question?.ask === "roll" && question.key === request?.question && question.test?.stat;
  const modifier = visit.roll?.modifier;
  const typed =
    stat && modifier !== undefined
      ? applyReading(loaded, { facts: { modifiers: { [stat]: modifier } } })
      : loaded;
  if (request) outcome = rollFor(typed, outcome, request, die);
  const introduced =
    typed.profile.introduced || outcome.game.log.some(({ kind }) => kind === "hit") || undefined;
  const after = { ...typed, game: outcome.game, profile: { ...typed.profile, introduced } };
  // The max HP remembered here may be stale, so a mere look leaves another device's reckoning alone.
  const settled =
    after.profile.fullMaxHp !== undefined && drainOf(after.game.character) === drainOf(loaded.game.character);
  return { loaded: settled ? after : reckoned(after, after.state.facts.maxHp), outcome };
}

export async function handleRequest(
  store: LocalStore,
  die: Die,
  given: CharacterRequest,
): Promise<CharacterReply> {
  const { character, id, command } = given;
  const depth = command && LOOKING_BACK.includes(command.do) ? "whole" : "recent";
  const before = await loadCharacter(
    store,
    character,
    depth,
    command?.do === "add" ? command.ruleset : undefined,
  );
  const fresh = before.state.handled.includes(id) ? { character, id } : given;
  const { loaded, outcome } = playOut(
    heed(fresh.reading ? applyReading(before, fresh.reading) : before, fresh),
    fresh,
    die,
  );
  if (fresh.command || fresh.roll) {
    loaded.state = { ...loaded.state, handled: [...loaded.state.handled, id].slice(-REQUESTS_REMEMBERED) };
  }
  const { outbox, tabletop } = announce(before, loaded);
  loaded.outbox = outbox;
  const overruling = command?.do === "undo" || command?.do === "correct" || command?.do === "edit";
  const [problems] = await Promise.all([
    lastProblems(store),
    saveCharacter(store, before, loaded, overruling),
  ]);
  return {
    view: viewOf(loaded, outcome.question, problems),
    offer: outcome.offer,
    tabletop,
    mail: postsIn(loaded.outbox, "waiting").length > 0,
  };
}
