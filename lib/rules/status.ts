/** What a character's injuries and conditions add up to. */

import type { Effect } from "../rulesets/schema";
import type { Character } from "./character";
import { CONDITIONS, conditionsOf } from "./conditions";
import { distinct, effects, nameOf, ruleOf, unaided } from "./injuries";
import type { RollEffect } from "./rolls";

export function speedOf(character: Character, speed: number): number {
  const injuries = distinct(character.injuries);
  const slowed = effects(injuries, "slow").reduce((left, { feet }) => left - feet, speed);
  const halved = effects(injuries, "halveSpeed").length ? Math.floor(slowed / 2) : slowed;
  const caps = unaided(effects(injuries, "capSpeed"), character).map(({ feet }) => feet);
  return Math.max(0, Math.min(halved, ...caps));
}

export function passivePerceptionOf({ injuries }: Character, score: number): number {
  return effects(injuries, "passivePerception").length ? score - 5 : score;
}

export function drainOf({ injuries }: Character): number {
  return injuries.reduce((sum, { drain = 0 }) => sum + drain, 0);
}

export interface ActiveEffect {
  effect: Effect;
  cause: string;
}

export function activeEffects(character: Character): ActiveEffect[] {
  return [
    ...conditionsOf(character).map((id) => CONDITIONS[id]),
    ...distinct(character.injuries).map((injury) => ({ ...ruleOf(injury), name: nameOf(injury) })),
  ].flatMap(({ name, effects }) => effects.map((effect) => ({ effect, cause: name })));
}

export function rollEffectsOf(character: Character): RollEffect[] {
  return activeEffects(character).flatMap(({ effect, cause }) =>
    effect.kind === "edge" ? { on: effect.on, edge: effect.edge, only: effect.only, cause } : [],
  );
}
