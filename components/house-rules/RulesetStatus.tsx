import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { isBuiltIn } from "../../lib/rulesets/built-in";
import { rulesetKey } from "../../lib/store/documents";
import { Button } from "../common/Button";
import { attempt } from "../pages/stored";
import { keptCopyNotice, SYNC_REASONS } from "../pages/sync-reasons";
import { library, putInUse, savedRuleset, withAnotherChoice } from "./library";
import { Share } from "./Share";
import { Warnings } from "./Warnings";

/** Whether a ruleset is in use, shared and synced. The children are further buttons. */
export function RulesetStatus({ id, children }: { id: string; children?: ComponentChildren }): JSX.Element {
  const [sharing, setSharing] = useState(false);
  const saved = savedRuleset(id);
  const own = isBuiltIn(id) ? undefined : saved;
  const problems = library.value?.unsynced.filter(({ key }) => key === rulesetKey(id)) ?? [];
  const isInUse = library.value?.inUse === id;
  const others = isInUse ? withAnotherChoice(id) : [];
  const copies = library.value?.copies.filter((copy) => copy.id === id || copy.of === id) ?? [];
  const warnings = [
    ...problems.map(({ why }) => `Not synced: ${SYNC_REASONS[why]}`),
    ...copies.flatMap((copy) => keptCopyNotice(copy, library.value?.rulesets ?? []) ?? []),
  ];
  return (
    <>
      <div class="row">
        {isInUse ? (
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
      {others.length > 0 && (
        <div class="row">
          <span class="muted">
            Not for those with a choice of their own: {others.map(({ name }) => name).join(", ")}.
          </span>
          <Button onClick={() => attempt(() => putInUse(id, others))}>Include them</Button>
        </div>
      )}
      {own && sharing && <Share ruleset={own} />}
      {own && <Warnings list={warnings} />}
    </>
  );
}
