import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Cursor, field, type Item } from "../../../lib/editing/cursor";
import { coverageWarnings, oddsKey, statsOf } from "../../../lib/editing/table-stats";
import type { Table } from "../../../lib/rulesets/schema";
import { DAMAGE_TYPES, type DamageType } from "../../../lib/rulesets/terms";
import { capitalise, count } from "../../../lib/rulesets/wording";
import { Check } from "../../common/fields";
import { ConfirmButton } from "../ConfirmButton";
import { Warnings } from "../Warnings";
import { TextInput } from "./inputs";
import { Rows } from "./Rows";

const NEVER_ROLLED =
  "Nothing rolls on this table yet. Choose it in a trigger or a row, or give it damage types and have a trigger use them.";

function DamageTypes({ at }: { at: Cursor<string[] | undefined> }): JSX.Element {
  const listed = at.value ?? [];
  const toggle = (type: DamageType, on: boolean): void => {
    const next = on ? [...listed, type] : listed.filter((each) => each !== type);
    at.set(next.length > 0 ? next : undefined);
  };
  return (
    <details>
      <summary>Damage types: {listed.join(", ") || "none chosen"}</summary>
      <div class="damage-types">
        {DAMAGE_TYPES.map((type) => (
          <Check checked={listed.includes(type)} onChange={(on) => toggle(type, on)}>
            {capitalise(type)}
          </Check>
        ))}
      </div>
    </details>
  );
}

export function TableEditor({ at, isRolled }: { at: Item<Table>; isRolled: boolean }): JSX.Element {
  const table = at.value;
  const stats = useMemo(() => statsOf(table), [oddsKey(table)]);
  const warnings = stats && table.rows.length > 0 ? coverageWarnings(table, stats) : [];
  return (
    <div class="box">
      <div class="fields">
        <TextInput at={field(at, "name")} label="Table name" size="phrase" />
        <TextInput at={field(at, "die")} label="Table die" size="dice" />
        <ConfirmButton
          question={`Delete ${table.name.trim() || "this table"}?`}
          detail={`It has ${count(table.rows.length, "row")}. A character who has one of its injuries keeps it.`}
          answer="Delete it"
          onConfirm={at.remove}
        >
          Delete table
        </ConfirmButton>
      </div>
      <DamageTypes at={field(at, "damageTypes")} />
      <Warnings list={isRolled ? warnings : [NEVER_ROLLED, ...warnings]} />
      <Rows at={at} odds={stats?.odds} />
    </div>
  );
}
