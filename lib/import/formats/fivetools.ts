import { type Draft, isObject, type JsonObject, wordsOf } from "../draft";
import { readGrid } from "../grid/grid";
import { checkRows, ImportError } from "../limits";
import { fromTyped } from "../markup/inline";
import { BOLD, plain, type Rich, UNBOLD } from "../markup/rich";

function rollOf({ exact, min, max }: JsonObject): string {
  if (min == null) return wordsOf(exact);
  // 5etools stores the 00 of percentile dice as a `max` of 0.
  return `${wordsOf(min)} to ${max === 0 && Number(min) > 0 ? 100 : wordsOf(max)}`;
}

/** A cell is a string, or an object that holds a roll or more entries. */
function fromEntry(entry: unknown): Rich {
  if (Array.isArray(entry)) return entry.map(fromEntry).join("\n");
  if (!isObject(entry)) return fromTyped(wordsOf(entry));
  if (isObject(entry.roll)) return rollOf(entry.roll);
  const name = fromEntry(entry.name);
  const body = fromEntry(
    entry.entry ?? entry.entries ?? entry.items ?? entry.rows ?? entry.row ?? entry.text,
  );
  return name ? `${BOLD}${name}${UNBOLD}\n${body}` : body;
}

export function fivetools(node: JsonObject, within: string): Draft[] {
  const labels = node.colLabels ?? (Array.isArray(node.colLabelRows) ? node.colLabelRows.at(-1) : undefined);
  if (!Array.isArray(node.rows) || (node.type !== "table" && labels === undefined)) return [];
  checkRows(node.rows.length);
  const rows = node.rows.map((row, index) => {
    const where = `Row ${index + 1}`;
    const cells = isObject(row) ? row.row : row;
    if (!Array.isArray(cells)) throw new ImportError(`${where} is not a list of cells.`);
    return { where, cells: cells.map(fromEntry) };
  });
  return readGrid({
    title: plain(fromEntry(node.caption || node.name || within)),
    header: Array.isArray(labels) ? labels.map((label) => plain(fromEntry(label))) : [],
    rows,
  });
}
