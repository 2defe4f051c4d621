import type { JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import { withCopied } from "../../../lib/editing/copying";
import type { Cursor } from "../../../lib/editing/cursor";
import { describeRow } from "../../../lib/editing/wording";
import { wordsOf } from "../../../lib/rulesets/describe";
import { injuriesOf, type Rule } from "../../../lib/rulesets/schema";
import { Button } from "../../common/Button";
import { library } from "../library";
import { Editing } from "./context";
import { focusOn } from "./focus";
import { Select } from "./inputs";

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
        const copy = (): void => {
          if (next) at.set(next);
          focusOn("copy.row");
        };
        return (
          <Button icon="copy" disabled={!next} onClick={copy}>
            Copy its {noun}s
          </Button>
        );
      })}
      {from && source && <p class="muted paragraph">{describeRow(from, wordsOf(source.ruleset))}</p>}
    </fieldset>
  );
}
