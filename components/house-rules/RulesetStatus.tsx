import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { isBuiltIn } from "../../lib/rulesets/built-in";
import { rulesetKey } from "../../lib/store/documents";
import { Button } from "../common/Button";
import { attempt } from "../pages/stored";
import { SYNC_REASONS } from "../pages/sync-reasons";
import { library, putInUse, savedRuleset } from "./library";
import { Share } from "./Share";
import { Warnings } from "./Warnings";

/** Whether a ruleset is in use, shared and synced. The children are further buttons. */
export function RulesetStatus({ id, children }: { id: string; children?: ComponentChildren }): JSX.Element {
  const [sharing, setSharing] = useState(false);
  const saved = savedRuleset(id);
  const own = isBuiltIn(id) ? undefined : saved;
  const problems = library.value?.unsynced.filter(({ key }) => key === rulesetKey(id)) ?? [];
  return (
    <>
      <div class="row">
        {library.value?.inUse === id ? (
          <b class="using">In use</b>
        ) : (
          saved && <Button onClick={() => attempt(() => putInUse(id))}>Use these rules</Button>
        )}
        {own && (
          <button type="button" aria-expanded={sharing} onClick={() => setSharing(!sharing)}>
            Share
          </button>
        )}
        {children}
      </div>
      {own && sharing && <Share ruleset={own} />}
      {own && <Warnings list={problems.map(({ why }) => `Not synced: ${SYNC_REASONS[why]}`)} />}
    </>
  );
}
