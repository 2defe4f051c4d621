import { ImportError } from "../../input/limits";
import { mentionsDie } from "../die";
import { type Draft, tally } from "../draft";
import { type GridRow, readGrid } from "../grid/grid";
import { isPercentage, LABELS, labelKey } from "../grid/labels";
import { headingOf } from "../grid/outline";
import { type Section, withProse } from "../grid/prose";
import { checkColumns, checkTables } from "../limits";
import { fromTyped } from "../markup/inline";
import { MAX_PHRASE, readsAsName } from "../naming";
import { quote } from "../text";
import { isNameLine, piecesOf } from "./document-lines";
import { endsInCell, type Run, type RunRow, runsOf } from "./document-runs";

/** A name alone on its line keeps the line break. Any other break is only where the page ended. */
function rejoin(lines: string[], isOnlyCell: boolean): string {
  let opening = "";
  const parts = lines.map((line, at) => {
    const isName = isOnlyCell && isNameLine(opening) && readsAsName(opening) && /^\P{Ll}/u.test(line);
    const isJoined = at === 0 || /\p{L}-$/u.test(lines[at - 1]?.slice(-2) ?? "");
    const part = (isJoined ? "" : isName ? "\n" : " ") + line;
    if (opening.length <= MAX_PHRASE) opening += part;
    return part;
  });
  return parts.join("");
}

/** `lastLabel` heads a last column whose cells stand on lines of their own. */
function gridRow(row: RunRow, width: number, lastLabel?: string): GridRow {
  const { roll, pieces, more, line } = row;
  checkColumns(pieces.length + 1);
  const cells = pieces.map(({ words }) => [words]);
  const lastCell = lastLabel && endsInCell(row) ? `\n${lastLabel}: ${more.at(-1)}` : "";
  for (const wrapped of lastCell ? more.slice(0, -1) : more) {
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
      if (!cells[at]?.push(words)) cells[at] = [words];
    }
  }
  const texts = cells.map(
    (lines, at) => rejoin(lines, cells.length === 1) + (at === cells.length - 1 ? lastCell : ""),
  );
  return { where: `Line ${line}`, cells: [roll.words, ...texts].map(fromTyped) };
}

function draftsOf({ above, header, rows }: Run): Draft[] {
  const labels = header.filter((label, index) => index === 0 || !LABELS.odds.test(labelKey(label)));
  // Labels with single spaces between them come as one, and only the last can be told from the others.
  const lastWord = labels.length === 2 ? / (\S+)$/.exec(labels[1] ?? "")?.[1] : undefined;
  const lastLabel = lastWord && LABELS.aside.test(labelKey(lastWord)) ? lastWord : undefined;
  const gridRows = rows.map((row) => gridRow(row, labels.length, lastLabel));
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
  const counted = tally();
  const opening: string[] = [];
  let below = opening;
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
    checkTables(sections.push({ drafts: counted(draftsOf(run)), below }));
  }
  for (const line of rest) below.push(line);
  return withProse(opening, sections);
}
