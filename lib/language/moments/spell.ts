import { name } from "../fields";
import { moment } from "../kind";

export function spellName(written: string): string {
  return written.trim().toLowerCase();
}

export const spell = moment(
  "spell",
  { spell: name("Spell", "regenerate") },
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
