import { Name } from "../../rulesets/values";
import { phrase } from "../fields";
import { moment } from "../kind";

export function spellName(written: string): string {
  return written.trim().toLowerCase();
}

export const spell = moment(
  "spell",
  { spell: { ...phrase("Spell"), schema: Name, start: "regenerate" } },
  {
    label: "A named spell",
    only: "injury",
    lead: "after",
    words: (part) => `the ${spellName(part.spell)} spell`,
    matches: (part, now) =>
      now.is === "magic" &&
      now.casting.spell !== undefined &&
      spellName(now.casting.spell) === spellName(part.spell),
  },
);
