/** Plays a scenario through the engine that the worker runs, answering its questions from the fixed dice. */
import { type Command, Refusal } from "../../lib/rules/commands";
import { conditionsOf } from "../../lib/rules/conditions";
import { play } from "../../lib/rules/engine";
import { type Context, type Game, type LogEntry, newGame } from "../../lib/rules/game";
import { ruleOf } from "../../lib/rules/injuries";
import { drainOf, passivePerceptionOf, speedOf } from "../../lib/rules/status";
import { kitFor, magicFor, medicineFor } from "../../lib/rules/steps/care";
import { BUILT_IN } from "../../lib/rulesets/built-in";
import type { Scenario, ScenarioStep } from "./scenario";

export interface State {
  injuries: string[];
  conditions: string[];
  speed: number;
  passivePerception: number;
  maxHpDrain: number;
  hpLost: number;
  outcomes: string[];
}

const NOTHING: Command = { do: "look" };

function toCommand(step: ScenarioStep, { character }: Game, scenario: Scenario): Command {
  const { maxHp } = scenario.character;
  switch (step.do) {
    case "hit": {
      const { damage, temp, critical, hp = maxHp } = step;
      return {
        do: "hit",
        hit: { damage, temp, critical, hp, maxHp, dropped: hp > 0 && damage - temp >= hp },
      };
    }
    case "add":
      return { do: "add", ruleset: scenario.ruleset, row: step.injury };
    case "act":
      return { do: "act", act: step.kind };
    case "magic": {
      const casting = { level: Math.max(1, step.level), duringRest: step.duringRest };
      const helped = character.injuries.filter((injury) => magicFor(injury, casting));
      return { do: "magic", ...casting, injuries: step.removeScars ? helped.map(({ id }) => id) : undefined };
    }
    case "treat": {
      const injury = character.injuries.find(
        (injury) =>
          ruleOf(injury).id === step.injury &&
          (step.with === "kit" ? kitFor(injury) : medicineFor(injury, character.day)),
      );
      return injury ? { do: "treat", injury: injury.id, with: step.with } : NOTHING;
    }
    case "days":
      return step.count ? { do: "days", count: step.count, resting: step.resting } : NOTHING;
    case "shortRest":
    case "longRest":
      return { do: "rest", rest: step.do === "longRest" ? "long" : "short" };
    case "undo":
      return { do: "undo" };
    default:
      return { do: step.do };
  }
}

function playThrough(game: Game, id: string, command: Command, context: Context, step: ScenarioStep): Game {
  const rolls = structuredClone(step.rolls);
  let outcome = play(game, id, command, context);
  while (outcome.question) {
    const { question } = outcome;
    const given = rolls[question.kind];
    const total = Array.isArray(given) ? given.shift() : given;
    const answer =
      question.kind === "bleeding" ? { choice: "on" } : total === undefined ? undefined : { total };
    if (!answer) throw new Refusal(`the "${question.kind}" roll is missing (${question.label}).`);
    outcome = play(outcome.game, id, { do: "answer", question: question.key, answer }, context);
  }
  return outcome.game;
}

export function replay(scenario: Scenario): State[] {
  const { maxHp, hitDie, speed, passivePerception, aid } = scenario.character;
  const ruleset = BUILT_IN.find(({ id }) => id === scenario.ruleset);
  if (!ruleset) throw new Refusal(`"${scenario.name}": there is no ruleset "${scenario.ruleset}".`);
  const options = { ...scenario.options, daysPerLongRest: 1, tempCounts: true };
  const world = {
    ruleset,
    rulesets: BUILT_IN,
    options,
    fullMaxHp: maxHp,
    hitDie,
    die: () => 1,
    modifiers: {},
    saveEdges: {},
  };
  // Each step's log, kept here because a scenario may undo further back than the engine's own log goes.
  const standing: LogEntry[][] = [];
  let game = newGame({ aid });

  return scenario.steps.map((step, index) => {
    const id = `step${index + 1}`;
    const command = toCommand(step, game, scenario);
    const log = step.do === "undo" ? (standing.pop() ?? []) : [];
    try {
      // Each step gives its own HP, so nothing is owed from the last.
      const opening = { current: step.hp ?? maxHp, temp: 0 };
      game = playThrough(
        { ...game, log, hp: { opening, shown: opening, changes: [] } },
        id,
        command,
        world,
        step,
      );
    } catch (error) {
      if (error instanceof Refusal) error.message = `"${scenario.name}", step ${index + 1}: ${error.message}`;
      throw error;
    }
    if (step.do !== "undo") standing.push(game.log);
    const { character } = game;
    const notes = game.log.find((entry) => entry.id === id)?.notes ?? [];
    return {
      injuries: character.injuries.map((injury) => ruleOf(injury).id).sort(),
      conditions: conditionsOf(character).filter((condition) => condition !== "action-lost"),
      speed: speedOf(character, speed),
      passivePerception: passivePerceptionOf(character, passivePerception),
      maxHpDrain: drainOf(character),
      hpLost: notes.reduce((sum, { hpLost = 0 }) => sum + hpLost, 0),
      outcomes: [...new Set(notes.flatMap(({ outcome }) => outcome ?? []))].sort(),
    };
  });
}
