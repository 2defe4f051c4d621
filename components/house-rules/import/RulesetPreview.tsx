import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { copyOf } from "../../../lib/editing/create";
import { compareImport, type ImportComparison } from "../../../lib/editing/import-comparison";
import type { Ruleset } from "../../../lib/rulesets/schema";
import { unknownInRule, unknownInRuleset } from "../../../lib/rulesets/unknown";
import { Button } from "../../common/Button";
import { Check } from "../../common/fields";
import { attempt } from "../../pages/stored";
import { library, putInUse, savedRuleset, store, withAnotherChoice } from "../library";
import { Newer } from "../Newer";
import { Outline } from "../Outline";
import { go } from "../route";
import { Changes } from "./Changes";
import { TablePreview } from "./TablePreview";

interface Verdict {
  says: string;
  /** The button that stores it under its own id. */
  take?: string;
  /** Offers to store it under a new one. */
  copy?: boolean;
  /** Taking it would lose what is held, so that is kept as a copy. */
  displaces?: boolean;
}

const UPDATE = { take: "Update mine", copy: true };
const REPLACE = { take: "Replace mine", copy: true, displaces: true };

const VERDICTS: Record<ImportComparison, Verdict> = {
  new: { says: "This ruleset is new to you.", take: "Add this ruleset" },
  newer: { says: "This is a newer copy of a ruleset that you have.", ...UPDATE },
  higher: {
    says: "This is a newer copy of a ruleset that you have, but it may lack edits that you made.",
    ...UPDATE,
    displaces: true,
  },
  ahead: {
    says: "This copy and yours were edited separately, and it lacks your edits.",
    ...UPDATE,
    displaces: true,
  },
  same: { says: "You already have this ruleset, exactly as it is here." },
  older: { says: "This is an older copy of a ruleset that you have.", ...REPLACE },
  rival: { says: "This copy and yours were edited separately.", ...REPLACE },
  builtIn: { says: "This is an altered copy of a built-in ruleset, which can't be replaced.", copy: true },
};

export function RulesetPreview({ shared, onDone }: { shared: Ruleset; onDone: () => void }): JSX.Element {
  const held = savedRuleset(shared.id);
  const comparison = compareImport(shared, held);
  const { says, take, copy, displaces } = VERDICTS[comparison];
  const [use, setUse] = useState(!held || library.value?.inUse === shared.id);
  const [forAll, setForAll] = useState(false);
  const [busy, setBusy] = useState(false);
  const others = withAnotherChoice(shared.id);
  const keep = async (ruleset: Ruleset): Promise<void> => {
    setBusy(true);
    await attempt(async () => {
      if (held && displaces && ruleset === shared) await store(copyOf(held));
      await store(ruleset);
      if (use) await putInUse(ruleset.id, forAll ? others : []);
      onDone();
      go({ to: "list" });
    });
    setBusy(false);
  };
  return (
    <>
      <section class="box" aria-label="Preview">
        <h3>{shared.name}</h3>
        <Outline ruleset={shared} />
        <p class={displaces ? "aside warning" : "aside"} role="status">
          {says}{" "}
          {held &&
            held.revision !== shared.revision &&
            `It is revision ${shared.revision}, and yours is ${held.revision}.`}
          {displaces && ` "${take}" keeps yours as a copy.`}
        </p>
        {held && comparison !== "same" && <Changes from={held} to={shared} />}
        <Newer
          list={[
            ...unknownInRuleset(shared),
            ...[...shared.tables.flatMap(({ rows }) => rows), ...(shared.offTable ?? [])].flatMap(
              unknownInRule,
            ),
          ]}
        />
        {(take || copy) && (
          <div class="row">
            {take && (
              <Button
                look={comparison === "new" || comparison === "newer" ? "primary" : undefined}
                disabled={busy}
                onClick={() => keep(shared)}
              >
                {take}
              </Button>
            )}
            {copy && (
              <Button disabled={busy} onClick={() => keep(copyOf(shared))}>
                Keep both
              </Button>
            )}
            <Check checked={use} onChange={setUse}>
              Use it for my characters
            </Check>
            {use && others.length > 0 && (
              <Check checked={forAll} onChange={setForAll}>
                Also for those with a choice of their own: {others.map(({ name }) => name).join(", ")}
              </Check>
            )}
          </div>
        )}
      </section>
      {shared.tables.map((table) => (
        <TablePreview key={table.id} table={table} />
      ))}
    </>
  );
}
