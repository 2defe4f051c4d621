import { isDieLabel, isRollLabel, isRuler } from "../grid/labels";
import { checkRows } from "../limits";
import { overlap } from "../range";
import { endsSentence, isLastCell, isNameLine, piecesOf, type RowLine, rowLine } from "./document-lines";

export interface RunRow extends RowLine {
  line: number;
  /** The lines after it that carry on its text. */
  more: string[];
}

/** Rows that follow one another in a document. */
export interface Run {
  above: string[];
  header: string[];
  rows: RunRow[];
}

const MAX_LABELS = 8;
const MAX_HEADER_LINES = 40;
const MAX_WRAPPED = 20;

export function endsInCell({ more, pieces }: RunRow): boolean {
  return isLastCell(more.at(-1), more.at(-2) ?? pieces.at(-1)?.words);
}

function isBlank(line: string): boolean {
  return line.trim() === "" || isRuler(line);
}

function labelsOf(line: string): string[] | undefined {
  const labels = piecesOf(line.replace(/\*\*/g, "")).map(({ words }) => words);
  const [first = ""] = labels;
  if (labels.some((label) => label.length > 60 || /[.:]$/.test(label)) || first.startsWith("# "))
    return undefined;
  if (labels.length > 1) return isRollLabel(first) ? labels : undefined;
  // Copied from a PDF, the labels have single spaces between them: "d20 Injury Effect".
  const [, roll = "", others = ""] = /^((?:roll )?\S+(?: ?\+ ?\S+)*) ?(.*)$/i.exec(first) ?? [];
  const found = [roll, roll.replace(/ .*/, "")].find((each) =>
    each.includes(" ") ? isDieLabel(each) : isRollLabel(each),
  );
  return found && !/^\p{Ll}{1,4} /u.test(others) && others.split(" ").length <= 4
    ? [found, others].filter(Boolean)
    : undefined;
}

interface Header {
  labels: string[];
  /** The first of its lines. */
  at: number;
}

/** The header at the end of the lines above a row. Some editors copy each cell to its own line. */
function findHeader(above: string[], row: RowLine): Header | undefined {
  const labels: string[] = [];
  for (
    let at = above.length - 1;
    at >= Math.max(above.length - MAX_HEADER_LINES, 0) && labels.length < MAX_LABELS;
    at--
  ) {
    const line = above[at] ?? "";
    if (isBlank(line)) continue;
    const found = labelsOf(line);
    // "Result" is a label of rolls only when no die stands before it.
    const yields = row.pieces.length === 0 && isDieLabel(above[at - 1] ?? "") && !isDieLabel(line);
    if (found && !yields) return { labels: [...found, ...labels], at };
    if (row.pieces.length > 0 || line.length > 30) break;
    labels.unshift(line.trim());
  }
  return undefined;
}

function follows({ span }: RowLine, last: RowLine): boolean {
  return span.low === last.span.high + 1 || span.high === last.span.low - 1;
}

/** Where the rolls carry on past it, a line such as "1d12 Hours" or "Roll twice" is the end of a row, and no header. */
function interrupts({ labels: [label = ""] }: Header, row: RowLine, run: Run | undefined): boolean {
  const last = run?.rows.at(-1);
  if (!last || label.toLowerCase() === run?.header[0]?.toLowerCase()) return false;
  return follows(row, last) && row.span.low > 1;
}

/** Whether a line that starts with a number is only a wrapped line or a sentence. */
function isProse(row: RowLine, last: RunRow | undefined, next: string): boolean {
  if (!last) return row.runsOn && !rowLine(next);
  if (row.roll.start >= (last.pieces[0]?.start ?? Infinity) && row.roll.start > last.roll.start + 5)
    return true;
  if (row.runsOn)
    return !last.runsOn && !(row.span.low === last.span.high + 1 && rowLine(next)?.span.low !== row.span.low);
  return false;
}

function isPageNumber({ roll, span, mark, pieces }: RowLine, last: RunRow): boolean {
  const isAlone = pieces.length === 0 && mark === "" && /^\d+$/.test(roll.words);
  return isAlone && last.pieces.length > 0 && span.low > last.span.high + 1;
}

/** Where every other row has its cells or its description on the lines below, so has the last. */
function linesOwed(rows: RunRow[], loose: string[]): number {
  const others = rows.slice(0, -1);
  if (others.length === 0) return 0;
  const fewest = Math.min(...others.map(({ more }) => more.length));
  if (rows.every(({ pieces }) => pieces.length === 0)) return fewest;
  if (others.every(endsInCell)) {
    const most = Math.max(...others.map(({ more }) => more.length));
    const near = loose.filter((line) => !isBlank(line)).slice(0, 2 * most);
    const at = near.findIndex((line, index) =>
      isLastCell(line, near[index - 1] ?? rows.at(-1)?.pieces.at(-1)?.words),
    );
    if (at >= 0) return at + 1;
  }
  const areNames = rows.every(({ pieces }) => pieces.length === 1 && isNameLine(pieces[0]?.words ?? ""));
  return areNames ? Math.min(fewest, 1) : 0;
}

/** Moves the wrapped lines of a run's last row out of the prose that follows it. */
function close(run: Run | undefined, loose: string[]): void {
  const last = run?.rows.at(-1);
  if (!run || !last) return;
  const [first] = run.rows;
  const ending = ({ more, pieces }: RunRow): string | undefined => more.at(-1) ?? pieces.at(-1)?.words;
  const inSentences = first !== last && first !== undefined && endsSentence(ending(first));
  const owed = linesOwed(run.rows, loose);
  let taken = 0;
  for (const [index, line] of loose.entries()) {
    const isOwed = last.more.length < owed;
    if (isBlank(line)) {
      if (isOwed) continue;
      break;
    }
    if (!isOwed && !/^\s|^\p{Ll}/u.test(line) && !(inSentences && !endsSentence(ending(last)))) break;
    last.more.push(line);
    taken = index + 1;
  }
  loose.splice(0, taken);
}

/** What a numbered line is to the run before it. `loose` holds the lines between them. */
function placeOf(row: RowLine, { rows }: Run, loose: string[]): "row" | "wrapped" | "new table" {
  const [first, last] = [rows[0], rows.at(-1)];
  if (!first || !last || (loose.length > 0 && row.span.low === first.span.low)) return "new table";
  const repeats = rows.some(({ span }) => overlap(span, row.span));
  const hasBlank = loose.some(isBlank);
  const hasProse = !loose.every(isBlank);
  if (row.mark === last.mark && row.pieces.length > 0 === last.pieces.length > 0) {
    return repeats && hasBlank && hasProse ? "new table" : "row";
  }
  if (follows(row, last) || (!repeats && !hasProse && row.mark !== ".")) return "row";
  // A wrapped line may start with the "15." of "DC 15."
  return hasBlank ? "new table" : "wrapped";
}

export function runsOf(text: string): { runs: Run[]; rest: string[] } {
  const lines = text.split("\n");
  const runs: Run[] = [];
  let loose: string[] = [];
  /** How many lines were loose at a page number just above. They hold no header, and need no second search. */
  let looseAtPage = -1;
  lines.forEach((line, index) => {
    const run = runs.at(-1);
    const last = run?.rows.at(-1);
    const found = rowLine(line);
    const mayBePage = found && last && isPageNumber(found, last);
    if (mayBePage && looseAtPage === loose.length) return;
    const above = found && findHeader(loose, found);
    const header = above && !interrupts(above, found, run) ? above : undefined;
    looseAtPage = mayBePage && !header ? loose.length : -1;
    if (looseAtPage >= 0) return;
    const isCell = found?.isDuration && last && !last.isDuration;
    const isRow = found && (header || !(isCell || isProse(found, last, lines[index + 1] ?? "")));
    // Only the nearest lines decide, or a long stretch of prose would be gone over again and again.
    const place = isRow && run && !header ? placeOf(found, run, loose.slice(-MAX_WRAPPED)) : "new table";
    if (!isRow || place === "wrapped") {
      loose.push(line);
      return;
    }
    const row = { ...found, line: index + 1, more: [] };
    if (run && last && place === "row") {
      last.more = loose.filter((each) => !isBlank(each));
      checkRows(run.rows.push(row));
    } else {
      if (header) loose.length = header.at;
      close(run, loose);
      runs.push({ above: loose, header: header?.labels ?? [], rows: [row] });
    }
    loose = [];
  });
  close(runs.at(-1), loose);
  return { runs, rest: loose };
}
