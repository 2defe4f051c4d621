import { mentionsDie } from "../die";
import type { Draft } from "../draft";
import { type GridRow, readGrid } from "../grid/grid";
import { isPercentage, LABELS, labelKey } from "../grid/labels";
import { headingOf, type Section, withDescriptions } from "../grid/prose";
import { checkTables, ImportError } from "../limits";
import { fromTyped } from "../markup/inline";
import { readsAsName } from "../naming";
import { quote } from "../text";
import { isNameLine, piecesOf } from "./document-lines";
import { type Run, type RunRow, runsOf } from "./document-runs";

/** A name alone on its line keeps the line break. Any other break is only where the page ended. */
function rejoin(before: string, after: string, isOnlyCell: boolean): string {
  const isName = isOnlyCell && isNameLine(before) && readsAsName(before) && /^\P{Ll}/u.test(after);
  if (before === "" || /\p{L}-$/u.test(before.slice(-2))) return before + after;
  return before + (isName ? "\n" : " ") + after;
}

function gridRow({ roll, pieces, more, line }: RunRow, width: number): GridRow {
  const cells = pieces.map(({ words }) => words);
  for (const wrapped of more) {
    const parts = piecesOf(wrapped).filter(({ words }) => pieces.length > 0 || !isPercentage(words));
    const [first, second] = parts;
    if (first && second && pieces.length > 0 && first.start <= roll.start && first.words.length <= 10) {
      throw new ImportError(`After line ${line}: ${quote(first.words)} is not a roll or a range.`);
    }
    for (const { start, words } of parts) {
      // Under aligned columns, a wrapped line goes on in the column that it stands in.
      const column = pieces.findLastIndex((piece) => piece.start <= start + 1);
      const isNewCell = cells.length === 0 || (pieces.length === 0 && cells.length < width - 1);
      const at = isNewCell ? cells.length : column < 0 ? cells.length - 1 : column;
      cells[at] = rejoin(cells[at] ?? "", words, cells.length === 1);
    }
  }
  return { where: `Line ${line}`, cells: [roll.words, ...cells].map(fromTyped) };
}

function draftsOf({ above, header, rows }: Run): Draft[] {
  const labels = header.filter((label, index) => index === 0 || !LABELS.odds.test(labelKey(label)));
  const gridRows = rows.map((row) => gridRow(row, labels.length));
  const width = Math.max(...gridRows.map(({ cells }) => cells.length));
  // Labels that don't line up with the cells would name the wrong ones.
  const fitting = labels.length === width ? labels : labels.slice(0, 1);
  return readGrid({ ...headingOf(above), header: fitting, rows: gridRows });
}

/** Text copied out of a document: lines that start with a roll, among prose. */
export function document(text: string): Draft[] {
  const { runs, rest } = runsOf(text);
  const hasHeaders = runs.some(({ header }) => header.length > 0);
  const sections: Section[] = [];
  let below: string[] = [];
  for (const run of runs) {
    for (const line of run.above) below.push(line);
    // Beside a table with a header, "1. Roll a save" is a step of the rules, or a numbered description.
    const isList =
      hasHeaders && /[.)]/.test(run.rows[0]?.mark ?? "") && !mentionsDie(headingOf(run.above).title);
    if (run.header.length === 0 && (run.rows.length < 2 || isList)) {
      for (const { roll, mark, pieces, more } of run.rows) {
        below.push(`${roll.words}${mark} ${pieces.map(({ words }) => words).join("  ")}`);
        for (const line of more) below.push(line);
      }
      continue;
    }
    below = [];
    checkTables(sections.push({ drafts: draftsOf(run), below }));
  }
  for (const line of rest) below.push(line);
  return withDescriptions(sections);
}
