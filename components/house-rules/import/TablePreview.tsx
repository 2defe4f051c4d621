import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { type ImportedTable, spellRange } from "../../../lib/import";
import { count } from "../../../lib/rulesets/wording";
import { Button } from "../../common/Button";
import { Warnings } from "../Warnings";

const FIRST_ROWS = 8;

interface Props {
  table: Omit<ImportedTable, "warnings" | "about"> & { warnings?: string[] };
  children?: ComponentChildren;
}

export function TablePreview({ table: { name, die, rows, warnings = [] }, children }: Props): JSX.Element {
  const [whole, setWhole] = useState(false);
  return (
    <div class="box">
      <div class="row spread">
        <h3>
          {name} <span class="muted">{`${die} · ${count(rows.length, "row")}`}</span>
        </h3>
        {children}
      </div>
      <Warnings list={warnings} />
      <ol class="rows">
        {(whole ? rows : rows.slice(0, FIRST_ROWS)).map((row) => (
          <li class="line">
            <span class="range">{spellRange(row)}</span>
            <span>
              <b>{row.name}</b> <span class="prose">{row.text}</span>
            </span>
          </li>
        ))}
      </ol>
      {rows.length > FIRST_ROWS && (
        <Button look="quiet" onClick={() => setWhole(!whole)}>
          {whole ? "Show fewer" : `Show all ${rows.length} rows`}
        </Button>
      )}
    </div>
  );
}
