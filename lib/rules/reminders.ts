import { MOMENTS, type Moment } from "../rulesets/terms";
import { describeEffect } from "../rulesets/wording";
import type { Character } from "./character";
import type { Act } from "./commands";
import { bleedsOf, counts, effects, nameOf, staunchOf, unaided } from "./injuries";
import { activeEffects } from "./status";
import { falls, gates } from "./steps/acts";

export interface Reminders {
  moment: Moment;
  when: string;
  lines: { text: string; causes: string[] }[];
}

/** These show as numbers, or as the condition that they cause, or once for each record. */
const SAID_ELSEWHERE = ["halveSpeed", "passivePerception", "eye", "bleed", "drain"];

function woundLines({ injuries }: Character): { when: Moment; text: string; cause: string }[] {
  const bleeds = injuries.flatMap((injury) =>
    bleedsOf(injury).map((bleed) => ({ ...bleed, cause: nameOf(injury) })),
  );
  return [
    ...bleeds.map((bleed) => {
      const hp = bleeds
        .filter(({ at }) => at === bleed.at)
        .map(({ hp }) => hp)
        .join(" + ");
      return { ...describeEffect({ ...bleed, hp }), cause: bleed.cause };
    }),
    ...injuries.flatMap((injury) => {
      const staunch = injury.staunched && staunchOf(injury);
      if (!staunch) return [];
      const text = `After you attack or are hit: DC ${staunch.reopenDc} CON save or bleed again`;
      return { when: "attack" as const, text, cause: nameOf(injury) };
    }),
  ];
}

export function remindersOf(character: Character): Reminders[] {
  const lines = [
    ...woundLines(character),
    ...activeEffects(character)
      .filter(
        ({ effect }) =>
          !SAID_ELSEWHERE.includes(effect.kind) && !(effect.kind === "slow" && !effect.everySpeed),
      )
      .filter(({ effect }) => unaided([effect], character).length > 0)
      .map(({ effect, cause }) => ({ ...describeEffect(effect), cause })),
  ];
  return Object.entries(MOMENTS).flatMap(([moment, when]) => {
    const due = lines.filter((line) => line.when === moment && line.text);
    const causesOf = (text: string): string[] => [
      ...new Set(due.filter((line) => line.text === text).map(({ cause }) => cause)),
    ];
    const texts = [...new Set(due.map(({ text }) => text))];
    return texts.length
      ? { moment: moment as Moment, when, lines: texts.map((text) => ({ text, causes: causesOf(text) })) }
      : [];
  });
}

/** The acts that would call for a roll, or cost something, right now. */
export function riskyActs(character: Character): Act[] {
  const { injuries } = character;
  const risks: [Act, unknown][] = [
    ["action", gates(character, "action").length],
    ["attack", injuries.some(({ staunched }) => staunched)],
    ["bonus", gates(character, "bonus").length],
    ["move", gates(character, "move").length || falls(character, "move").length],
    ["concentrate", effects(injuries, "concentrationSave").length],
  ];
  return risks.filter(([, risky]) => risky).map(([act]) => act);
}

export function dependsOnTurns(character: Character): boolean {
  const ticking = character.injuries.some(
    (injury) => bleedsOf(injury).length > 0 || counts(injury, "rounds"),
  );
  return character.inTurn || ticking || character.conditions.length > 0 || riskyActs(character).length > 0;
}
