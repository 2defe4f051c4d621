import type { Draft } from "../draft";
import { type GridRow, readGrid } from "../grid/grid";
import { isRuler } from "../grid/labels";
import { headingOf, type Section, withDescriptions } from "../grid/prose";
import { checkRows, checkTables } from "../limits";
import { fromTyped } from "../markup/inline";
import { plain, type Rich } from "../markup/rich";
import { resolveTags } from "../markup/tags";
import { readRange } from "../range";

// Cells are split here and only their contents go to marked, which would drop a row's surplus cells.
function cellsOf(line: string): Rich[] {
  const inner = resolveTags(
    line
      .trim()
      .replaceAll("\\|", "&#124;")
      .replace(/(\[\[[^[\]&]*)&#124;/g, "$1|"),
  );
  return inner
    .replace(/^\||\|$/g, "")
    .split("|")
    .map((cell) => fromTyped(cell.trim()));
}

function isDelimiterRow(line = ""): boolean {
  return line.includes("|") && isRuler(line);
}

function startsTable(lines: string[], at: number): boolean {
  const line = lines[at] ?? "";
  return line.includes("|") && !isRuler(line) && isDelimiterRow(lines[at + 1]);
}

/** The rows of the table that starts at a line, header included, and the line that it ends on. */
function tableAt(lines: string[], start: number): { rows: GridRow[]; end: number } {
  const rows: GridRow[] = [];
  let end = start;
  for (let at = start; at < lines.length; at++) {
    const line = lines[at] ?? "";
    if (line.trim() === "") continue;
    if (!line.includes("|") && !/^\+[-=]/.test(line)) break;
    if (at > end + 1 && (startsTable(lines, at) || !/^\s*[|\d]/.test(line))) break;
    end = at;
    const cells = isRuler(line) ? [] : cellsOf(line);
    if (cells.some((cell) => plain(cell) !== ""))
      checkRows(rows.push({ where: `Line ${at + 1}`, cells }) - 1);
  }
  return { rows, end };
}

export function markdown(text: string): Draft[] {
  // Homebrewery and Obsidian put tables inside block quotes.
  const lines = text.split("\n").map((line) => line.replace(/^ {0,3}(?:> ?)+/, ""));
  const sections: Section[] = [];
  let prose: string[] = [];
  for (let at = 0; at < lines.length; at++) {
    if (!startsTable(lines, at)) {
      prose.push(lines[at] ?? "");
      continue;
    }
    const { rows, end } = tableAt(lines, at);
    // Converters leave the header empty, and put the labels in the first row or nowhere.
    const labels = rows[0]?.cells.map(plain) ?? [];
    const body = readRange(labels[0] ?? "") ? { header: [], rows } : { header: labels, rows: rows.slice(1) };
    const drafts = readGrid({ ...headingOf(prose), ...body });
    at = end;
    prose = [];
    checkTables(sections.push({ drafts, below: prose }));
  }
  return withDescriptions(sections);
}
