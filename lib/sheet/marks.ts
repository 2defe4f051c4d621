/** Small marks on the sheet's own numbers. A stylesheet draws them, so no node of React's is touched. */

import type { View } from "../protocol/view";
import { appliesTo, type D20Test, netEdge, type RollEffect } from "../rules/rolls";
import { ABILITIES, type Edge, SKILLS, type Skill } from "../rulesets/terms";
import { findPassivePerception, showsWalkingSpeed } from "./read-facts";
import { find, findAll, SELECTORS, textOf } from "./selectors";

const BADGE =
  "display:inline-block;margin-left:3px;padding:1px 3px;border-radius:3px;color:#fff;" +
  "font:700 10px/1.2 Roboto,sans-serif;letter-spacing:0;text-transform:none;vertical-align:middle;white-space:nowrap";
/** A save's row has no room to spare, so its mark takes none. */
const FLOATING = "position:absolute;margin:-7px 0 0;font-size:9px;pointer-events:none";
const [HARM, HELP] = ["#a3212b", "#23704a"];

/** `text` is only ever a number or our own words. */
function badge(selector: string, text: string, spoken: string, colour: string, more = ""): string {
  return `${selector}::after{content:"${text}"/"${spoken}";background:${colour};${BADGE};${more}}`;
}

/** `sometimes`: it depends on what the roll is for. */
interface Mark {
  edge: Edge;
  sometimes: boolean;
}

function markOn(roll: D20Test, effects: RollEffect[]): Mark | undefined {
  const { certain, possible } = appliesTo(roll, effects);
  const edge = netEdge(certain.length > 0 ? certain : possible);
  return edge && { edge, sometimes: certain.length === 0 };
}

function edgeBadge(selector: string, { edge, sometimes }: Mark, more?: string): string {
  const text = `${edge === "advantage" ? "ADV" : "DIS"}${sometimes ? "?" : ""}`;
  return badge(
    selector,
    text,
    ` ${sometimes ? "sometimes " : ""}${edge} from an injury`,
    edge === "advantage" ? HELP : HARM,
    more,
  );
}

/** Rows have no class of their own, so they are picked by place, and only where that is unambiguous. */
function place(row: HTMLElement | undefined, kind: "skill" | "sense"): string | undefined {
  const siblings = [...(row?.parentElement?.children ?? [])];
  if (!row || !findAll(kind).every((other) => siblings.includes(other))) return undefined;
  return `:is(${SELECTORS[kind]}):nth-child(${siblings.indexOf(row) + 1})`;
}

function perceptionLabel(): string | undefined {
  const row = findPassivePerception();
  const selector = place(row, "sense");
  return selector && find("senseLabel", row) ? `${selector} :is(${SELECTORS.senseLabel})` : selector;
}

export function marksCss({ marks, rolls, speed, passivePerception }: View): string {
  if (!marks) return "";
  const rules: string[] = [];
  for (const ability of ABILITIES) {
    const mark = markOn({ kind: "save", ability }, rolls);
    if (mark) rules.push(edgeBadge(`${SELECTORS.save}--${ability} ${SELECTORS.saveName}`, mark, FLOATING));
  }
  for (const row of rolls.length > 0 ? findAll("skill") : []) {
    const name = textOf(find("skillName", row));
    const mark = Object.hasOwn(SKILLS, name) && markOn({ kind: "skill", skill: name as Skill }, rolls);
    const selector = mark && place(row, "skill");
    if (selector) rules.push(edgeBadge(`${selector} ${SELECTORS.skillName}`, mark));
  }
  if (speed && showsWalkingSpeed())
    rules.push(
      badge(
        `:is(${SELECTORS.speed})`,
        `→${speed.to}`,
        ` ${speed.to} feet with injuries`,
        HARM,
        "font-size:13px",
      ),
    );
  const sense = passivePerception && perceptionLabel();
  if (sense)
    rules.push(badge(sense, `→${passivePerception.to}`, ` ${passivePerception.to} with injuries`, HARM));
  return rules.join("\n");
}
