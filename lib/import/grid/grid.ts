import type { Span } from "../../rulesets/dice";
import { DAMAGE_TYPES } from "../../rulesets/terms";
import { mentionsDie } from "../die";
import { type Draft, type Wording, weightedDraft } from "../draft";
import { checkRows, IMPORT_LIMITS, ImportError } from "../limits";
import { plain, type Rich } from "../markup/rich";
import { bareName, splitName } from "../naming";
import { overlap, readRange } from "../range";
import { quote, shorten } from "../text";
import { type Column, columnsOf, findNames, findRolls, isRedundant, type Rolls } from "./columns";
import { LABELS } from "./labels";

export interface GridRow {
  /** How a message points at it: "Line 7". */
  where: string;
  cells: Rich[];
}

/** Rows and columns, from any format that has them. */
export interface Grid {
  title: string;
  intro?: string;
  header: string[];
  rows: GridRow[];
}

const DATE = /^\d{1,2}[-/ .]\p{L}{3}|^\p{L}{3}[-/ ]\d|^\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}/u;

function spansOf({ where, cells }: GridRow, rolls: Rolls): Span[] {
  const cell = ({ index }: Column): string => plain(cells[index] ?? "");
  const high = rolls.kind === "bounds" && cell(rolls.high);
  const written = high ? `${cell(rolls.column)} to ${high}` : cell(rolls.column);
  const spans = DATE.test(written) && !/ [a-z]{3}/i.test(written) ? undefined : readRange(written);
  if (spans) return spans;
  if (written === "") throw new ImportError(`${where}: ${quote(plain(cells.join(" ")))} has no roll.`);
  const fix = DATE.test(written)
    ? "A spreadsheet may have turned it into a date: format the column as text and type it again."
    : "Write it like 4, 4-5 or 20+.";
  throw new ImportError(`${where}: ${quote(written)} is not a roll or a range. ${fix}`);
}

/** Name and text from the columns that hold words. All but the main one keep their label: "Remedy: rest". */
function wordingReader(columns: Column[]): (cells: Rich[]) => Wording {
  const names = findNames(columns);
  const others = columns.filter((column) => column !== names);
  const described = names && others.find(({ key }) => LABELS.text.test(key));
  const main =
    described ?? others.find(({ key }) => !LABELS.aside.test(key)) ?? (names ? undefined : others[0]);
  return (cells) => {
    // A lone dash is how print leaves a cell empty.
    const cell = (column?: Column): Rich =>
      ((column && cells[column.index]) ?? "").replace(/^ *[-–—] *$/, "");
    const given = bareName(plain(cell(names)));
    const { name, text } = given ? { name: given, text: plain(cell(main)) } : splitName(cell(main));
    const extras = others
      .filter((column) => column !== main && plain(cell(column)) !== "")
      .map((column) => (column.label && `${shorten(bareName(column.label), 40)}: `) + plain(cell(column)));
    return { name, text: [text, ...extras].filter(Boolean).join("\n") };
  };
}

function draftOf({ title, intro, rows }: Grid, rolls: Rolls, columns: Column[]): Draft {
  const wordingOf = wordingReader(columns);
  const used = [rolls.column, ...columns];
  const filled = rows.filter(({ cells }) => used.some(({ index }) => plain(cells[index] ?? "") !== ""));
  const roll = ({ cells }: GridRow): string => plain(cells[rolls.column.index] ?? "");
  if (rolls.kind === "weight") {
    return weightedDraft(
      title,
      filled.map((row) => ({ where: row.where, weight: roll(row), ...wordingOf(row.cells) })),
    );
  }
  const die = mentionsDie(rolls.column.label) ? rolls.column.label : undefined;
  const draft: Draft = { name: title, die, intro, rows: [], warnings: [] };
  for (const row of filled) {
    const words = row.cells.map(plain).filter(Boolean);
    const previous = draft.rows.at(-1);
    const isUnread = !readRange(roll(row));
    if (
      previous &&
      roll(row) === "" &&
      words.length === 1 &&
      plain(row.cells[columns[0]?.index ?? 0] ?? "") === ""
    ) {
      previous.text = `${previous.text} ${words[0]}`.trim();
    } else if (
      isUnread &&
      ((words.length === 1 && (roll(row) !== "" || columns.length > 1)) ||
        /^totals?:?$/i.test(words[0] ?? ""))
    ) {
      draft.warnings.push(`${row.where}: ${quote(words.join(" "))} is not a row, and is left out.`);
    } else {
      const wording = wordingOf(row.cells);
      draft.rows.push(...spansOf(row, rolls).map((span) => ({ ...span, ...wording })));
    }
  }
  return draft;
}

/** Joins the parts of a table that a page break or a second column of print has split. */
export function joinContinued(drafts: Draft[]): Draft[] {
  const whole: Draft[] = [];
  for (const draft of drafts) {
    const last = whole.at(-1);
    // Where the rolls carry on, the line above them is only a page's footer or a subheading.
    const carriesOn = last?.rows.at(-1)?.high === (draft.rows[0]?.low ?? Number.NaN) - 1;
    const isMore =
      last &&
      last.die === draft.die &&
      (carriesOn || ["", last.name].includes(draft.name) || /\bcont(?:inued|'d|\.)/i.test(draft.name)) &&
      !draft.rows.some((row) => last.rows.some((other) => overlap(row, other)));
    if (!isMore) {
      whole.push(draft);
      continue;
    }
    last.rows.push(...draft.rows);
    last.warnings = last.warnings.concat(draft.warnings);
    checkRows(last.rows.length);
  }
  return whole;
}

/** No drafts if no column holds rolls; several if tables stand side by side. */
export function readGrid(grid: Grid): Draft[] {
  const cells = grid.rows.map((row) => row.cells);
  checkRows(cells.length);
  if ([grid.header, ...cells].some(({ length }) => length > IMPORT_LIMITS.columns)) {
    throw new ImportError("A table is over the limit of 100 columns.");
  }
  const columns = columnsOf(grid.header, cells);
  const rolls = findRolls(columns);
  if (!rolls) return [];
  const worded = columns.filter(
    (column) =>
      column !== rolls.column && !(rolls.kind === "bounds" && column === rolls.high) && !isRedundant(column),
  );
  if (worded.length === 0) return [];

  if (worded.length > 1 && worded.every(({ key }) => DAMAGE_TYPES.some((type) => type === key))) {
    const titleOf = ({ label }: Column): string => (grid.title ? `${grid.title}: ${label}` : label);
    return worded.map((column) => draftOf({ ...grid, title: titleOf(column) }, rolls, [column]));
  }
  const starts = columns.filter(({ key }) => key !== "" && key === rolls.column.key);
  if (starts.length < 2 || rolls.kind !== "range") return [draftOf(grid, rolls, worded)];
  const sides = starts.map((column, at) => {
    const end = starts[at + 1]?.index ?? Infinity;
    const own = worded.filter(({ index }) => index > column.index && index < end);
    return draftOf(grid, { kind: "range", column }, own);
  });
  return joinContinued(sides);
}
