/** A ruleset in the words that its DM reads. */
import { CONDITIONS } from "../rules/conditions";
import type { Row, Table, Trigger } from "../rulesets/schema";
import type { Odds } from "../rulesets/table-odds";
import { capitalise, describeCures, describeEffect, describeSave } from "../rulesets/wording";

/** Never rounds a slim chance to 0%, or a near certainty to 100%. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.0001) return "<0.01%";
  if (chance < 1 && chance > 0.9999) return ">99.99%";
  return `${Number((chance * 100).toFixed(2))}%`;
}

export function fraction({ ways, outOf }: Odds): string {
  return ways === 0n ? "never" : `${ways.toLocaleString("en")} in ${outOf.toLocaleString("en")}`;
}

function tableName(tables: Table[], id: string): string {
  return tables.find((table) => table.id === id)?.name ?? "a table yet to be chosen";
}

/** A number that is being typed reads as a blank. */
const blanked = (text: string): string => text.replace(/\bNaN\b/g, "…");

export function describeTrigger(trigger: Trigger, tables: Table[]): string {
  const { on, condition, save, chance, table, byDamageType } = trigger;
  const causes = [
    on.percentOfMax !== undefined && `a hit of ${on.percentOfMax}% of max HP or more`,
    on.damage !== undefined && `a hit of ${on.damage} damage or more`,
    on.dropToZero && "a drop to 0 HP",
    on.critical && "a critical hit",
  ].filter(Boolean);
  if (causes.length === 0) return "Nothing sets this off yet.";
  const steps = [
    condition && `${CONDITIONS[condition].name.toLowerCase()} until your next turn ends; then`,
    save && `a ${describeSave(save)}; if it fails,`,
    chance && `${chance.die}; on ${chance.atLeast} or more,`,
    `a roll on ${byDamageType ? "the damage type's table, or else " : ""}${tableName(tables, table)}`,
  ].filter(Boolean);
  return blanked(`${capitalise(causes.join(", or "))}: ${steps.join(" ")}.`);
}

/** What the extension does with a row, beyond showing its text. */
export function describeRow({ instead, effects, cures }: Row, tables: Table[]): string {
  switch (instead?.kind) {
    case undefined:
      return blanked(
        [...effects.map((effect) => describeEffect(effect).text), describeCures(cures)].join(" · "),
      );
    case "condition":
      return `${CONDITIONS[instead.condition].name} until your next turn ends.`;
    case "toZero":
      return `Drop to 0 HP${instead.stable ? ", stable" : ""}.`;
    case "table":
      return `Roll on ${tableName(tables, instead.table)}.`;
    case "nothing":
      return "No injury.";
  }
}
