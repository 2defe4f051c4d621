import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { describeRulesetChange } from "../../../lib/rulesets/describe";
import type { Ruleset } from "../../../lib/rulesets/schema";
import { Button } from "../../common/Button";

const FIRST_CHANGES = 8;

/** What taking a shared ruleset would change in the one that is held. */
export function Changes({ from, to }: { from: Ruleset; to: Ruleset }): JSX.Element | null {
  const [whole, setWhole] = useState(false);
  const changes = useMemo(() => describeRulesetChange(from, to), [from, to]);
  if (changes.length === 0) return null;
  return (
    <div class="changes">
      <h4>What it changes</h4>
      <ul aria-label="What it changes">
        {(whole ? changes : changes.slice(0, FIRST_CHANGES)).map((change) => (
          <li>{change}</li>
        ))}
      </ul>
      {changes.length > FIRST_CHANGES && (
        <Button look="quiet" onClick={() => setWhole(!whole)}>
          {whole ? "Show fewer" : `Show all ${changes.length} changes`}
        </Button>
      )}
    </div>
  );
}
