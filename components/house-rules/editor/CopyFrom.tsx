import type { JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import { namedElsewhere, withCopied, withOffTable } from "../../../lib/editing/copying";
import { type Cursor, withValueAt } from "../../../lib/editing/cursor";
import { describeRow } from "../../../lib/editing/wording";
import { wordsOf } from "../../../lib/rulesets/describe";
import { injuriesOf, type Rule, type Ruleset } from "../../../lib/rulesets/schema";
import { Button } from "../../common/Button";
import { edit, library } from "../library";
import { Editing } from "./context";
import { focusOn } from "./focus";
import { Select } from "./inputs";

function Preview({ from, source }: { from: Rule; source: Ruleset }): JSX.Element {
  const { injuries, tables } = namedElsewhere(from, useContext(Editing).ruleset, source);
  const names = (list: { name: string }[]): string => list.map(({ name }) => name).join(", ");
  return (
    <div class="muted paragraph">
      <p>{describeRow(from, wordsOf(source))}</p>
      {injuries.length > 0 && <p>It brings along, as injuries off the tables: {names(injuries)}.</p>}
      {tables.length > 0 && (
        <p>Tables are not copied, so choose one of yours in place of: {names(tables)}.</p>
      )}
    </div>
  );
}

/** Copies effects or cures from any other injury, in this ruleset or another. */
export function CopyFrom({ at }: { at: Cursor<Rule> }): JSX.Element {
  const { ruleset: draft } = useContext(Editing);
  const sources = [draft, ...(library.value?.rulesets ?? []).filter(({ id }) => id !== draft.id)]
    .map((ruleset) => ({
      ruleset,
      injuries: injuriesOf(ruleset).filter(
        (rule) => rule !== at.value && rule.effects.length + rule.triggers.length > 0,
      ),
    }))
    .filter(({ injuries }) => injuries.length > 0);
  const [rulesetId, setRulesetId] = useState("");
  const [injuryId, setInjuryId] = useState("");
  const source = sources.find(({ ruleset }) => ruleset.id === rulesetId) ?? sources[0];
  const from = source?.injuries.find(({ id }) => id === injuryId);
  const copy = (next: Rule): void => {
    const { injuries } = namedElsewhere(next, draft, source?.ruleset ?? draft);
    edit(withOffTable(withValueAt(draft, at.path.split("."), next), injuries));
    focusOn("copy.row");
  };
  return (
    <fieldset class="fields" aria-label="Copy from another row">
      <Select
        at={{ value: source?.ruleset.id ?? "", path: "copy.ruleset", set: setRulesetId }}
        label="From the ruleset"
        options={sources.map(({ ruleset }) => [ruleset.id, ruleset === draft ? "This one" : ruleset.name])}
      />
      <Select
        at={{ value: from?.id ?? "", path: "copy.row", set: setInjuryId }}
        label="From the row"
        options={source?.injuries.map(({ id, name }) => [id, name]) ?? []}
      />
      {(["effect", "cure"] as const).map((noun) => {
        const next = from && withCopied(at.value, from, noun);
        return (
          <Button icon="copy" disabled={!next} onClick={() => next && copy(next)}>
            Copy its {noun}s
          </Button>
        );
      })}
      {from && source && <Preview from={from} source={source.ruleset} />}
    </fieldset>
  );
}
