import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { emptyRuleset, withTables } from "../../../lib/editing/create";
import { adoptTables, type ImportedTable } from "../../../lib/import";
import { isBuiltIn } from "../../../lib/rulesets/built-in";
import { describeRuleset } from "../../../lib/rulesets/describe";
import type { Ruleset } from "../../../lib/rulesets/schema";
import { LIMITS } from "../../../lib/rulesets/values";
import { count } from "../../../lib/rulesets/wording";
import { Button } from "../../common/Button";
import { Check, Field } from "../../common/fields";
import { attempt } from "../../pages/stored";
import { shown } from "../editor/shown";
import { edit, library, putInUse, store, workingRuleset } from "../library";
import { orRefusal } from "../reading";
import { go } from "../route";
import { Warnings } from "../Warnings";
import { TablePreview } from "./TablePreview";

interface Props {
  found: ImportedTable[];
  into?: string;
  onDone: () => void;
}

export function TablesPreview({ found, into = "", onDone }: Props): JSX.Element {
  const [chosen, setChosen] = useState(found.length > LIMITS.tables ? [] : found);
  const [targetId, setTargetId] = useState(into);
  const [name, setName] = useState("");
  const [use, setUse] = useState(true);
  const blank = useMemo(() => emptyRuleset("My house rules"), []);

  const own = library.value?.rulesets.filter(({ id }) => !isBuiltIn(id)) ?? [];
  const target = workingRuleset(targetId);
  const held = target?.tables.length;
  const adopted = useMemo(() => orRefusal(() => adoptTables(chosen, held)), [chosen, held]);
  const { tables = [], warnings = [] } = "ok" in adopted ? adopted.ok : {};
  const usualName = tables.length === 1 && tables[0] ? tables[0].name : blank.name;
  const result: Ruleset = withTables(target ?? { ...blank, name: name.trim() || usualName }, tables);

  const finish = async (): Promise<void> => {
    if (target) edit(result);
    else {
      await store(result);
      if (use) await putInUse(result.id);
    }
    onDone();
    shown.value = { table: tables[0]?.id };
    go({ to: "edit", id: result.id });
  };

  return (
    <>
      <section class="box" aria-label="Preview">
        <h3 aria-live="polite">Found {count(found.length, "table")}</h3>
        <div class="fields">
          {own.length > 0 && (
            <Field label="Add to">
              <select value={targetId} onChange={({ currentTarget }) => setTargetId(currentTarget.value)}>
                <option value="">A new ruleset</option>
                {own.map(({ id, name }) => (
                  <option value={id}>{name}</option>
                ))}
              </select>
            </Field>
          )}
          {!target && (
            <Field label="Ruleset name">
              <input
                size={32}
                maxLength={LIMITS.name}
                placeholder={usualName}
                value={name}
                onInput={({ currentTarget }) => setName(currentTarget.value)}
              />
            </Field>
          )}
        </div>
        {!target && result.triggers[0] && (
          <p class="muted">It starts with a trigger, which you can change next. {describeRuleset(result)}</p>
        )}
        <Warnings list={"ok" in adopted ? warnings : [adopted.refusal]} />
        <div class="row">
          <Button look="primary" disabled={tables.length === 0} onClick={() => attempt(finish)}>
            {target ? `Add ${count(chosen.length, "table")}` : "Create the ruleset"}
          </Button>
          {!target && (
            <Check checked={use} onChange={setUse}>
              Use it for my characters
            </Check>
          )}
        </div>
      </section>
      {found.map((table) => (
        <TablePreview table={table}>
          {found.length > 1 && (
            <Check
              checked={chosen.includes(table)}
              onChange={(on) =>
                setChosen(found.filter((each) => (each === table ? on : chosen.includes(each))))
              }
            >
              Include<span class="unseen"> {table.name}</span>
            </Check>
          )}
        </TablePreview>
      ))}
    </>
  );
}
