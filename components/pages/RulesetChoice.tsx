import type { JSX } from "preact";
import { call } from "../../lib/protocol/call";
import { describeRuleset } from "../../lib/rulesets/describe";
import { attempt, useStored } from "./stored";

/** The ruleset of every character who has none of their own. */
export function RulesetChoice({ legend }: { legend: string }): JSX.Element {
  const [rulesets = [], settings] = useStored(() => Promise.all([call("rulesets"), call("settings")])) ?? [];
  return (
    <fieldset class="choices">
      <legend>{legend}</legend>
      {rulesets.map((ruleset) => (
        <label key={ruleset.id} class="check choice" title={describeRuleset(ruleset)}>
          <input
            type="radio"
            name="ruleset"
            checked={settings?.ruleset === ruleset.id}
            onChange={() => attempt(() => call("changeSettings", { ruleset: ruleset.id }))}
          />
          <span>
            <b>{ruleset.name}</b> <span class="muted">{describeRuleset(ruleset)}</span>
          </span>
        </label>
      ))}
      {settings && !rulesets.some(({ id }) => id === settings.ruleset) && (
        <p class="aside warning">
          Your ruleset is deleted or hasn't synced yet. Until then, {rulesets[0]?.name} applies.
        </p>
      )}
    </fieldset>
  );
}
