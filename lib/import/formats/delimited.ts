import Papa from "papaparse";
import { ImportError } from "../../input/limits";
import { isDate, rangeOfDate } from "../dates";
import { type Draft, tally } from "../draft";
import { type GridRow, readGrid } from "../grid/grid";
import { isRollLabel, isRuler } from "../grid/labels";
import { headingOf } from "../grid/outline";
import { type Section, withProse } from "../grid/prose";
import { checkRows, checkTables } from "../limits";
import { fromTyped } from "../markup/inline";
import { plain } from "../markup/rich";
import { readRange } from "../range";
import { countRowLines } from "./document-lines";

const SEPARATORS = ["\t", ";", "|", ","];

interface Entry {
  line: number;
  lineCount: number;
  /** Without the empty cells at its end. */
  cells: string[];
  filled: string[];
  /** It has a roll, and something beside it. */
  isRow: boolean;
  roll: string | undefined;
  hasSeparator: boolean;
  badQuotes: boolean;
}

interface Block {
  above: Entry[];
  header?: Entry;
  rows: Entry[];
}

function isRoll(cell: string): boolean {
  if (!/\d/.test(cell)) return false;
  return (readRange(cell.replace(/^\*\*|\*\*$/g, "")) ?? rangeOfDate(cell)) !== undefined;
}

function parse(text: string, delimiter: string, quoteChar = '"'): Entry[] {
  // People type a space before an opening quote, which CSV does not allow.
  const source = text.replace(new RegExp(`([${delimiter}]) +"(?!")`, "g"), '$1"');
  const { data, errors } = Papa.parse<string[]>(source, { delimiter, quoteChar, newline: "\n" });
  // A table pasted from a document has tabs, and its quotes are just quotes.
  if (errors.length > 0 && delimiter === "\t" && quoteChar === '"') return parse(text, delimiter, "\0");
  const broken = new Set(errors.map(({ row }) => row));
  let next = 1;
  const entries: Entry[] = [];
  for (const [index, raw] of data.entries()) {
    const line = next;
    const joined = raw.join("");
    const lineCount = joined.includes("\n") ? joined.split("\n").length : 1;
    next += lineCount;
    // Several blank lines say no more than one.
    if (joined === "" && entries.at(-1)?.cells.length === 0 && !broken.has(index)) continue;
    const cells = raw.slice(0, raw.findLastIndex((cell) => cell.trim() !== "") + 1);
    const filled = isRuler(joined) ? [] : cells.map((cell) => cell.trim()).filter(Boolean);
    const roll = filled.find((cell, at) => isRoll(cell) || (at === 0 && isDate(cell)));
    const isRow = filled.length > 1 && roll !== undefined;
    const [hasSeparator, badQuotes] = [raw.length > 1, broken.has(index)];
    entries.push({ line, lineCount, cells, filled, isRow, roll, hasSeparator, badQuotes });
  }
  return entries;
}

function isLabel(cell: string): boolean {
  return cell.length <= 60 && !/\s.*\.$/.test(cell);
}

function isHeader({ filled, isRow }: Entry): boolean {
  return !isRow && filled.length > 1 && filled.every(isLabel) && filled.some(isRollLabel);
}

/** Whether an entry after the last row still belongs to the table, be it a wrapped line or a broken row. */
function trails(entry: Entry, { header, rows }: Block, wraps: boolean): boolean {
  const [first = ""] = entry.cells;
  if (entry.filled.length === 1) {
    // Word copies each paragraph of a cell to a line of its own, in the last row as in the others.
    const isParagraph = first.trimEnd().endsWith(".") && wraps;
    return isParagraph || entry.cells.length > 1 || /^\p{Ll}/u.test(first) || isRoll(first);
  }
  return entry.cells.length === (header ?? rows[0])?.cells.length && first.trim().split(" ").length <= 3;
}

/** A header starts a table, and so does a first roll that comes again after a break. */
function blocksOf(entries: Entry[]): { blocks: Block[]; rest: Entry[] } {
  const blocks: Block[] = [];
  let loose: Entry[] = [];
  const close = (until: number): void => {
    const block = blocks.at(-1);
    const wraps = block?.rows.some(({ hasSeparator }) => !hasSeparator) ?? false;
    const end = loose.findIndex((entry, index) => index >= until || !block || !trails(entry, block, wraps));
    for (const entry of loose.splice(0, end < 0 ? until : end)) block?.rows.push(entry);
  };
  for (const entry of entries) {
    const block = blocks.at(-1);
    if (!entry.isRow) {
      loose.push(entry);
      continue;
    }
    const last = loose.findLast(({ filled }) => filled.length > 0);
    const header = loose.findLast(isHeader) ?? (!block && last && last.filled.length > 1 ? last : undefined);
    const restarts = loose.length > 0 && entry.roll === block?.rows[0]?.roll;
    if (block && !header && !restarts) {
      for (const each of [...loose, entry]) if (each.filled.length > 0) block.rows.push(each);
    } else {
      const under = header ? loose.splice(loose.indexOf(header)).slice(1) : [];
      close(loose.length);
      blocks.push({
        above: loose,
        header,
        rows: [...under.filter(({ filled }) => filled.length > 0), entry],
      });
    }
    loose = [];
  }
  close(loose.length);
  return { blocks, rest: loose };
}

function gridRows({ header, rows }: Block, separator: string): GridRow[] {
  const width = header?.cells.length ?? Infinity;
  const typed: GridRow[] = [];
  for (const { line, cells, hasSeparator } of rows) {
    const [first = "", second = ""] = cells;
    const previous = typed.at(-1)?.cells;
    const isWrapped = !hasSeparator && !isRoll(first) && (separator === "\t" || /^\s*\p{Ll}/u.test(first));
    if (previous && isWrapped) {
      previous.push(`${previous.pop()} ${first}`);
      continue;
    }
    // Cells past the header's width come of a separator that was not quoted: in "4, 5", or in the text.
    const own = [...cells];
    if (own.length > width && isRoll(first) && isRoll(second)) own.splice(0, 2, `${first},${second}`);
    if (own.length > width) own.push(own.splice(width - 1).join(separator));
    checkRows(typed.push({ where: `Line ${line}`, cells: own }));
  }
  return typed.map(({ where, cells }) => ({ where, cells: cells.map(fromTyped) }));
}

/** CSV and TSV. The separator is the one under which most lines are rows. */
export function delimited(text: string): Draft[] {
  let best = { separator: "", entries: [] as Entry[], score: 0 };
  for (const separator of SEPARATORS.filter((each) => text.includes(each))) {
    const entries = parse(text, separator);
    const score = entries.reduce((sum, { isRow, lineCount }) => sum + (isRow ? lineCount : 0), 0);
    if (score > best.score) best = { separator, entries, score };
  }
  if (best.score === 0) return [];
  const { separator, entries, score } = best;
  // The comma of "4, 5  Limp" separates no cells.
  if (countRowLines(text) >= score + (separator === "," ? 0 : 1)) return [];
  const broken = entries.find(({ badQuotes }) => badQuotes);
  if (broken) {
    throw new ImportError(`Line ${broken.line}: a quote is not closed, or one inside a cell is not doubled.`);
  }

  const { blocks, rest } = blocksOf(entries);
  checkTables(blocks.length);
  const linesOf = (prose: Entry[]): string[] => prose.map(({ cells }) => cells.join(separator));
  const hasHeaders = blocks.some(({ header }) => header && isHeader(header));
  const counted = tally();
  const sections = blocks.map((block, index): Section => {
    const below = linesOf(blocks[index + 1]?.above ?? rest);
    // "Version,2" above the table looks like a row.
    const isNote = hasHeaders && block.rows.length === 1 && !(block.header && isHeader(block.header));
    if (isNote) return { drafts: [], below };
    const header = block.header?.cells.map((cell) => plain(fromTyped(cell))) ?? [];
    const heading = headingOf(linesOf(block.above));
    return { drafts: counted(readGrid({ ...heading, header, rows: gridRows(block, separator) })), below };
  });
  return withProse(linesOf(blocks[0]?.above ?? []), sections);
}
