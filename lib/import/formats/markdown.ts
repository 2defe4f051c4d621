import type { Grid, GridRow } from "../grid/grid";
import { isRoll, isRuler } from "../grid/labels";
import { checkColumns, checkRows, checkRowsInAll } from "../limits";
import { fromTyped } from "../markup/inline";
import { plain, type Rich } from "../markup/rich";
import { resolveTags } from "../markup/tags";
import { htmlParts, type PagePart } from "./html";

// Cells are split here and only their contents go to marked, which would drop a row's surplus cells.
function cellsOf(line: string): string[] {
  const inner = resolveTags(
    line
      .trim()
      .replaceAll("\\|", "&#124;")
      .replace(/(\[\[[^[\]&]*)&#124;/g, "$1|"),
  );
  const cells = inner.replace(/^\||\|$/g, "").split("|");
  checkColumns(cells.length);
  return cells.map((cell) => cell.trim());
}

/**
 * In Homebrewery a cell that ends in ^ is part of the one above it, and others write ^^. `tops` holds, for each
 * column, the cells of the row where its last cell began.
 */
function rowOf(line: string, tops: Rich[][]): Omit<GridRow, "where"> {
  const cells: Rich[] = [];
  const merged: number[] = [];
  cellsOf(line).forEach((cell, column) => {
    const top = tops[column];
    if (!top || !cell.endsWith("^")) {
      tops[column] = cells;
      cells.push(fromTyped(cell));
      return;
    }
    const more = fromTyped(cell.replace(/\^\^?$/, ""));
    if (more) top[column] += ` ${more}`;
    merged.push(column);
    cells.push("");
  });
  return { cells, merged };
}

function isDelimiterRow(line = ""): boolean {
  return line.includes("|") && isRuler(line);
}

function startsTable(lines: string[], at: number): boolean {
  const line = lines[at] ?? "";
  return line.includes("|") && !isRuler(line) && isDelimiterRow(lines[at + 1]);
}

/** The table that starts at a line, and the line that it ends on. */
function tableAt(lines: string[], start: number): { grid: Grid; end: number } {
  const rows: GridRow[] = [];
  const tops: Rich[][] = [];
  let end = start;
  for (let at = start; at < lines.length; at++) {
    const line = lines[at] ?? "";
    if (line.trim() === "") continue;
    if (!line.includes("|") && !/^\+[-=]/.test(line)) break;
    if (at > end + 1 && (startsTable(lines, at) || !/^\s*[|\d]/.test(line))) break;
    end = at;
    if (isRuler(line)) continue;
    const row = { where: `Line ${at + 1}`, ...rowOf(line, tops) };
    if (row.cells.some((cell) => plain(cell) !== "")) checkRows(rows.push(row) - 1);
  }
  // Converters leave the header empty, and put the labels in the first row or nowhere.
  const labels = rows[0]?.cells.map(plain) ?? [];
  const body = isRoll(labels[0] ?? "") ? { header: [], rows } : { header: labels, rows: rows.slice(1) };
  return { grid: { title: "", ...body }, end };
}

/** Homebrewery and Obsidian put tables inside block quotes. */
function unquoted(line: string): string {
  return line.replace(/^ {0,3}(?:> ?){1,100}/, "");
}

/** The tables of a document, be they in pipes or in HTML, and the lines between them. */
export function* markdownParts(text: string): Generator<PagePart> {
  const source = text.split("\n");
  const lines = source.map(unquoted);
  // HTML can have any number of rows on one line.
  let htmlRows = 0;
  const between = (from: number, to?: number): PagePart[] =>
    htmlParts(source.slice(from, to), () => checkRowsInAll(++htmlRows)).map((part) =>
      typeof part === "string" ? unquoted(part) : part,
    );
  let from = 0;
  for (let at = 0; at < lines.length; at++) {
    if (!startsTable(lines, at)) continue;
    yield* between(from, at);
    const { grid, end } = tableAt(lines, at);
    yield grid;
    at = end;
    from = end + 1;
  }
  yield* between(from);
}
