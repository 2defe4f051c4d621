import type { Facts } from "../protocol/facts";
import { ABILITIES, type Ability } from "../rulesets/terms";
import { find, findAll, SELECTORS, textOf, wholeNumber } from "./selectors";

/** The sheet shows hit dice only during a short rest, so they are known by class. */
const HIT_DICE: [RegExp, number][] = [
  [/barbarian/i, 12],
  [/fighter|paladin|ranger/i, 10],
  [/bard|cleric|druid|monk|rogue|warlock|artificer/i, 8],
  [/sorcerer|wizard/i, 6],
];

export function readName(): string | undefined {
  return textOf(find("name")).slice(0, 200) || undefined;
}

export function findSave(ability: Ability): HTMLElement | undefined {
  return document.querySelector<HTMLElement>(`${SELECTORS.save}--${ability}`) ?? undefined;
}

function readSave(ability: Ability): number | undefined {
  const row = findSave(ability);
  const [, sign, digits] = /^([+\-−]) ?(\d{1,2})$/.exec(textOf(row && find("saveModifier", row))) ?? [];
  return digits ? (sign === "+" ? Number(digits) : 0 - Number(digits)) : undefined;
}

/** Only an entry that names an ability and nothing more: "against being charmed" is the player's call. */
function readSaveEdges(): Facts["saveEdges"] {
  const edges: Facts["saveEdges"] = {};
  const unrestricted = findAll("saveAdjustment").filter((entry) => !textOf(find("restriction", entry)));
  for (const ability of ABILITIES) {
    const entries = unrestricted.filter((entry) =>
      textOf(find("adjustedAbility", entry)).toLowerCase().startsWith(ability),
    );
    const [edge, opposite] = (["advantage", "disadvantage"] as const).filter((edge) =>
      entries.some((entry) => find(edge, entry)),
    );
    if (edge && !opposite) edges[ability] = edge;
  }
  return edges;
}

function readSpeed(): number | undefined {
  const kind = textOf(find("speedKind"));
  return kind && !/walk/i.test(kind)
    ? undefined
    : wholeNumber(/^(\d{1,4}) ?ft/i.exec(textOf(find("speed")))?.[1]);
}

export function findPassivePerception(): HTMLElement | undefined {
  return findAll("sense").find((sense) => /Perception/i.test(textOf(find("senseLabel", sense))));
}

/** Each is absent where the page doesn't show it. */
export function readFacts(): Facts {
  const classes = textOf(find("classes"));
  const hitDice = HIT_DICE.filter(([names]) => names.test(classes)).map(([, sides]) => sides);
  const saves = ABILITIES.map((ability) => [ability, readSave(ability)]).filter(
    ([, modifier]) => modifier !== undefined,
  );
  const sense = findPassivePerception();
  return {
    name: readName(),
    hitDice: hitDice.length ? hitDice : undefined,
    speed: readSpeed(),
    passivePerception: wholeNumber(/^\d{1,3}$/.exec(textOf(sense && find("senseValue", sense)))?.[0]),
    modifiers: Object.fromEntries(saves),
    saveEdges: saves.length ? readSaveEdges() : undefined,
  };
}

/** In doubt the sheet counts as editable: silence would hide a real hit. */
export function isReadOnly(box?: HTMLElement): boolean {
  const amount = box && find<HTMLInputElement>("amount", box);
  return amount ? amount.readOnly : Boolean(find("tidbits") && !find("editable"));
}
