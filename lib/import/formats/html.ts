import type { Draft } from "../draft";
import { type GridRow, readGrid } from "../grid/grid";
import { checkRows } from "../limits";
import { fromHtml } from "../markup/html";
import { plain } from "../markup/rich";
import { resolveTags } from "../markup/tags";
import { readRange } from "../range";

function draftsOf(title: string, all: GridRow[]): Draft[] {
  const firstRoll = all.findIndex(({ cells }) => cells.some((cell) => readRange(plain(cell))));
  if (firstRoll < 0) return [];
  const headerAt = all.slice(0, firstRoll).findIndex(({ cells }) => cells.length > 1);
  const header = all[headerAt]?.cells.map(plain) ?? [];
  return readGrid({ title, header, rows: all.slice(headerAt + 1) });
}

/** The `<table>` elements of a page. A table inside a cell is only that cell's text. */
export function html(text: string): Draft[] {
  if (!/(?:^|>|\n) {0,40}<table[\s>]/i.test(text)) return [];
  const drafts: Draft[] = [];
  let title = "";
  let rows: GridRow[] = [];
  let depth = 0;
  // In HTML a line end is only a space.
  fromHtml(text.replaceAll("\n", " "), (tag, edge, take) => {
    if (tag === "table") depth += edge === "open" ? 1 : -1;
    if (tag === "table" && depth === 0) {
      drafts.push(...draftsOf(title, rows));
      [title, rows] = ["", []];
    } else if (tag === "caption" || (depth === 0 && /^h[1-6]$/.test(tag))) {
      const words = plain(take());
      if (edge === "close") title = words;
    } else if (depth === 1 && tag === "tr" && edge === "open") {
      checkRows(rows.push({ where: `Row ${rows.length + 1}`, cells: [] }) - 1);
    } else if (depth === 1 && (tag === "td" || tag === "th")) {
      const words = take();
      if (edge === "close") rows.at(-1)?.cells.push(resolveTags(words));
    }
  });
  return drafts;
}
