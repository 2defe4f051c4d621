import type { Grid, GridRow } from "../grid/grid";
import { isRoll } from "../grid/labels";
import { checkColumns, checkRows } from "../limits";
import { fromHtml } from "../markup/html";
import { BOLD, plain, type Rich, UNBOLD } from "../markup/rich";
import { resolveTags } from "../markup/tags";

/** A table of a page, or a line of the prose around it, written as Markdown. */
export type PagePart = Grid | string;

/** Stands for a line end of the source. That is a space in a cell or a paragraph, but parts Markdown's lines. */
const SOURCE_BREAK = "\r";
const PARAGRAPH = /^(?:p|li|h[1-6])$/;

/** Puts each cell in its column, past the cells that reach down from the rows above. */
class TableBuilder {
  caption = "";
  private readonly rows: Required<GridRow>[] = [];
  /** For each column, the number of the last row that a cell covers so far. */
  private coveredTo: number[] = [];
  private column = 0;
  private span = 1;

  /** No cell reaches past its `<thead>` or `<tbody>`. */
  endGroup(): void {
    this.coveredTo = [];
  }

  startRow(): void {
    const number = this.rows.length + 1;
    const merged = this.coveredTo.flatMap((last, column) => (last >= number ? column : []));
    checkRows(this.rows.push({ where: `Row ${number}`, cells: [], merged }) - 1);
    this.column = 0;
  }

  startCell({ rowspan = "1", colspan = "1" }: Record<string, string>): void {
    const number = this.rows.length;
    while ((this.coveredTo[this.column] ?? 0) >= number) this.column++;
    checkColumns(this.column + 1);
    // A title is often given a colspan of 100, to be sure.
    this.span = Math.min(Math.max(Number.parseInt(colspan, 10) || 1, 1), 100);
    const height = rowspan === "0" ? Infinity : Number.parseInt(rowspan, 10) || 1;
    if (height < 2) return;
    for (let at = this.column; at < this.column + this.span; at++) this.coveredTo[at] = number + height - 1;
  }

  endCell(words: Rich): void {
    const cells = this.rows.at(-1)?.cells ?? [];
    while (cells.length < this.column) cells.push("");
    cells.push(words);
    this.column += this.span;
  }

  grid(): Grid {
    const { rows, caption: title } = this;
    const firstRoll = rows.findIndex(({ cells }) => cells.some((cell) => isRoll(plain(cell))));
    const headerAt = rows
      .slice(0, firstRoll < 0 ? undefined : firstRoll)
      .findIndex(({ cells }) => cells.length > 1);
    // A title may be a row of its own, across the top.
    const banner = headerAt > 0 ? plain(rows[0]?.cells[0] ?? "") : "";
    return {
      title: title || (banner.length <= 80 ? banner : ""),
      header: rows[headerAt]?.cells.map(plain) ?? [],
      rows: rows.slice(headerAt + 1),
    };
  }
}

function asMarkdown(words: Rich): string {
  return words.replaceAll(BOLD, "**").replaceAll(` ${UNBOLD}`, "** ").replaceAll(UNBOLD, "**").trim();
}

function paragraph(tag: string, words: Rich): string {
  const line = words.replace(/\s+/g, " ");
  return tag.startsWith("h") ? `${"#".repeat(Number(tag[1]))} ${plain(line)}` : asMarkdown(line);
}

/** The `<table>` elements among some lines, and the prose between them. A table in a cell is only its text. */
export function htmlParts(lines: string[], countRow: () => void): PagePart[] {
  if (!lines.some((line) => /(?:^|>)\s*<table(?:[\s>]|$)/i.test(line))) return lines;
  const parts: PagePart[] = [];
  const addProse = (words: Rich): void => {
    for (const line of words.split(/[\r\n]/)) parts.push(asMarkdown(line));
  };
  let table = new TableBuilder();
  let depth = 0;
  const rest = fromHtml(lines.join(SOURCE_BREAK), (tag, edge, take, attributes) => {
    const opens = edge === "open";
    const cell = (): Rich => resolveTags(take().replaceAll(SOURCE_BREAK, " "));
    if (tag === "table") {
      if (opens && depth++ === 0) addProse(take());
      if (opens || --depth > 0) return;
      parts.push(table.grid());
      table = new TableBuilder();
      take();
    } else if (depth === 0 && PARAGRAPH.test(tag)) {
      if (opens) addProse(take());
      else parts.push(paragraph(tag, take()), "");
    } else if (depth === 1 && /^(?:td|th|caption)$/.test(tag)) {
      const words = cell();
      if (tag === "caption") table.caption = plain(words);
      else if (opens) table.startCell(attributes);
      else table.endCell(words);
    } else if (depth === 1 && opens && tag === "tr") {
      countRow();
      table.startRow();
    } else if (depth === 1 && /^t(?:head|body|foot)$/.test(tag)) table.endGroup();
  });
  addProse(rest);
  return parts;
}
