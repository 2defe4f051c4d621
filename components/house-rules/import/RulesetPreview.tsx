import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { copyOf } from "../../../lib/editing/create";
import { compareImport, type ImportComparison } from "../../../lib/editing/import-comparison";
import type { Ruleset } from "../../../lib/rulesets/schema";
import { Button } from "../../common/Button";
import { Check } from "../../common/fields";
import { attempt } from "../../pages/stored";
import { library, putInUse, savedRuleset, store } from "../library";
import { Outline } from "../Outline";
import { go } from "../route";
import { TablePreview } from "./TablePreview";

/** `take` is the button that stores it under its own id. `copy` offers to store it under a new one. */
const VERDICTS: Record<ImportComparison, { says: string; take?: string; copy?: boolean }> = {
  new: { says: "This ruleset is new to you.", take: "Add this ruleset" },
  newer: { says: "This is a newer copy of a ruleset that you have.", take: "Update mine", copy: true },
  same: { says: "You already have this ruleset, exactly as it is here." },
  older: { says: "This is an older copy of a ruleset that you have.", take: "Replace mine", copy: true },
  rival: { says: "This copy and yours were edited separately.", take: "Replace mine", copy: true },
  builtIn: { says: "This is an altered copy of a built-in ruleset, which can't be replaced.", copy: true },
};

export function RulesetPreview({ shared, onDone }: { shared: Ruleset; onDone: () => void }): JSX.Element {
  const held = savedRuleset(shared.id);
  const comparison = compareImport(shared, held);
  const { says, take, copy } = VERDICTS[comparison];
  const [use, setUse] = useState(!held || library.value?.inUse === shared.id);
  const keep = (ruleset: Ruleset): Promise<boolean> =>
    attempt(async () => {
      await store(ruleset);
      if (use) await putInUse(ruleset.id);
      onDone();
      go({ to: "list" });
    });
  return (
    <>
      <section class="box" aria-label="Preview">
        <h3>{shared.name}</h3>
        <Outline ruleset={shared} />
        <p class="aside" role="status">
          {says}{" "}
          {held &&
            held.revision !== shared.revision &&
            `It is revision ${shared.revision}, and yours is ${held.revision}.`}
        </p>
        {(take || copy) && (
          <div class="row">
            {take && (
              <Button
                look={comparison === "new" || comparison === "newer" ? "primary" : undefined}
                onClick={() => keep(shared)}
              >
                {take}
              </Button>
            )}
            {copy && <Button onClick={() => keep(copyOf(shared))}>Keep both</Button>}
            <Check checked={use} onChange={setUse}>
              Use it for my characters
            </Check>
          </div>
        )}
      </section>
      {shared.tables.map((table) => (
        <TablePreview key={table.id} table={table} />
      ))}
    </>
  );
}
