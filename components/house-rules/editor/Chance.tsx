import type { JSX } from "preact";
import { useContext, useMemo, useState } from "preact/hooks";
import { oddsKey } from "../../../lib/editing/table-stats";
import { percent } from "../../../lib/editing/wording";
import { injuryChance } from "../../../lib/rulesets/odds";
import type { Ruleset } from "../../../lib/rulesets/schema";
import { ODDS_UNAVAILABLE } from "../../../lib/rulesets/table-odds";
import { DAMAGE_TYPES, type DamageType } from "../../../lib/rulesets/terms";
import { capitalise } from "../../../lib/rulesets/wording";
import { Editing } from "./context";
import { NumberInput, type Options, Select } from "./inputs";

const TYPES: Options<DamageType | undefined> = [
  [undefined, "Any other"],
  ...DAMAGE_TYPES.map((type) => [type, capitalise(type)] as const),
];

function verdict(ruleset: Ruleset, modifier: number, type: DamageType | undefined): JSX.Element | string {
  if (!Number.isInteger(modifier)) return "Enter a whole number, like 2 or -1.";
  const chance = injuryChance(ruleset, { damage: 20, maxHp: 40, saveModifier: modifier, damageType: type });
  if (chance === undefined) return ODDS_UNAVAILABLE;
  return (
    <>
      <strong>{percent(chance)}</strong> of hits of 20 at 40 max HP leave an injury, leaving aside critical
      hits and drops to 0.
    </>
  );
}

export function Chance({ ruleset }: { ruleset: Ruleset }): JSX.Element {
  const [modifier, setModifier] = useState(2);
  const [type, setType] = useState<DamageType>();
  const isSound = useContext(Editing).problems.length === 0;
  const said = useMemo(
    () => (isSound ? verdict(ruleset, modifier, type) : "The odds return once every problem is fixed."),
    [isSound, modifier, type, JSON.stringify(ruleset.triggers), ruleset.tables.map(oddsKey).join()],
  );
  return (
    <div class="fields inset chance">
      <NumberInput at={{ value: modifier, path: "modifier", set: setModifier }} label="Save modifier" />
      {ruleset.tables.some(({ damageTypes }) => damageTypes) && (
        <Select at={{ value: type, path: "damageType", set: setType }} label="Damage type" options={TYPES} />
      )}
      <output aria-label="Chance of an injury">{said}</output>
    </div>
  );
}
