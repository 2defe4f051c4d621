/** What a roll button rolls. The button itself says nothing, so it is told by where it stands. */
import { ABILITIES } from "../rulesets/terms";
import { abilityNamed, type D20Roll, skillNamed } from "./d20-roll";
import { find, findAll, SELECTORS, type SelectorName, textOf } from "./selectors";
import { hpPane } from "./sidebar";

/** A spell's row doesn't say. */
export type AttackRange = "melee" | "ranged" | "unknown";

/** An attack in the Spells tab has an empty name: where that is shown isn't known. */
export type ButtonRoll =
  Exclude<D20Roll, { kind: "attack" }> | { kind: "attack"; name: string; range: AttackRange };

export function rangeOfRow(row: Element): AttackRange {
  if (row.matches(SELECTORS.meleeWeapon)) return "melee";
  if (row.matches(SELECTORS.rangedWeapon)) return "ranged";
  const notes = findAll("attackNote", row).map((note) => textOf(note).toLowerCase());
  return (["melee", "ranged"] as const).find((range) => notes.includes(`${range} attack`)) ?? "unknown";
}

/** For a roll that was heard, which has only a name. Unknown if its row isn't shown, or two such rows differ. */
export function rangeOfAttack(name: string): AttackRange {
  const rows = findAll("attack").filter(
    (row) => textOf(find("attackName", row)).toLowerCase() === name.toLowerCase(),
  );
  const [range = "unknown", another] = new Set(rows.map(rangeOfRow));
  return another ? "unknown" : range;
}

/** For a roll button or anything in one. Damage, hit dice and a creature's rolls give nothing. */
export function rollOfButton(element: Element): ButtonRoll | undefined {
  const button = element.closest(SELECTORS.rollButton);
  if (!button) return undefined;
  const within = (name: SelectorName): Element | null => button.closest(SELECTORS[name]);
  const labelOf = (row: SelectorName, label: SelectorName): string => {
    const ancestor = within(row);
    return textOf(ancestor && find(label, ancestor));
  };

  if (within("sidebar")) return hpPane() && { kind: "death save" };
  if (within("initiative")) return { kind: "initiative" };
  if (within("toHit")) {
    const row = within("attack");
    return {
      kind: "attack",
      name: labelOf("attack", "attackName"),
      range: row ? rangeOfRow(row) : "unknown",
    };
  }
  const saved = ABILITIES.find((ability) => button.closest(`${SELECTORS.save}--${ability}`));
  if (saved) return { kind: "save", ability: saved };
  const checked = abilityNamed(labelOf("ability", "abilityName"));
  if (checked) return { kind: "check", ability: checked };
  const skill = skillNamed(labelOf("skill", "skillName"));
  return skill && { kind: "skill", skill };
}
