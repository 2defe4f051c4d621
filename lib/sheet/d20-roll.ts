/** The d20 rolls that the sheet offers, as both its buttons and its messages are told apart. */
import { ABILITIES, ABILITY_NAMES, type Ability, SKILLS, type Skill } from "../rulesets/terms";

export type D20Roll =
  | { kind: "save" | "check"; ability: Ability }
  | { kind: "skill"; skill: Skill }
  | { kind: "attack"; name: string }
  | { kind: "initiative" | "death save" };

/** From "con" or "Constitution", in any case. */
export function abilityNamed(text: string): Ability | undefined {
  const name = text.toLowerCase();
  return ABILITIES.find((ability) => name === ability || name === ABILITY_NAMES[ability].toLowerCase());
}

export function skillNamed(text: string): Skill | undefined {
  return (Object.keys(SKILLS) as Skill[]).find((skill) => skill.toLowerCase() === text.toLowerCase());
}
