import type { Draft, ImportedRow } from "../draft";
import { checkBytes } from "../limits";
import { fromTyped } from "../markup/inline";
import { plain } from "../markup/rich";
import { bareName } from "../naming";
import { leadingRange } from "../range";
import { joinContinued } from "./grid";
import { isRuler } from "./labels";

/** The tables at one place in a document, and the lines between them and the next table. */
export interface Section {
  drafts: Draft[];
  below: string[];
}

const HEADING = /^#{1,6} /;
/** A heading, a bold line or a caption such as "Table 3-1: Wounds". */
const MARKED_TITLE = /^#{1,6} |^\*\*[^*]+\*\*$|^table[ \d.–-]*: /i;
const MAX_TITLE = 80;
const LINES_ABOVE = 12;

function wordsOfLine(line: string): string {
  return plain(fromTyped(line.trim().replace(/^(?:#{1,6}|[-*•>]) /, "")));
}

/** A table's title and introduction, from the lines above it. */
export function headingOf(above: string[]): { title: string; intro: string } {
  const lines = above
    .map((line) => line.trim())
    .filter((line) => line !== "" && !isRuler(line) && !/^(?:sep=|\{\{|[<\\`]|!?\[)/.test(line))
    .slice(-LINES_ABOVE);
  const isTitle = (line: string): boolean =>
    line.length <= MAX_TITLE && (HEADING.test(line) || /^\P{Ll}/u.test(line)) && !/[.,]$|^[-*•] /.test(line);
  const titles = lines.filter(isTitle);
  const title =
    titles.findLast((line) => MARKED_TITLE.test(line)) ??
    titles.findLast((line) => !/^roll\b|: \S|(?: \S+){4}:$/i.test(line)) ??
    titles.findLast((line) => !line.includes(":"));
  return {
    title: bareName(wordsOfLine((title ?? "").replace(/ #+$/, ""))).replace(/^table[ \d.–-]*: /i, ""),
    intro: lines.slice(-3).join("\n").slice(-1000),
  };
}

function nameKey(name: string): string {
  return name
    .toLowerCase()
    .replace(/\([^()]*\)/g, "")
    .replace(/[^\p{L}\d]/gu, "");
}

/** If a line is a row's name, or starts with one ("Limp. You…"), that name's key and the rest of the line. */
function opening(line: string, isName: (key: string) => boolean): { key: string; rest: string } | undefined {
  const bare = line.trim().replace(/^(?:#{1,6}|[-*•>]) /, "");
  const start = bare.slice(0, 2 * MAX_TITLE);
  const numbered = leadingRange(start)?.length ?? 0;
  const breaks = [...start.matchAll(/[:.!][*_]{0,3}(?= |$)|[*_]{2,3}:?(?= )| [-–—] |[—\t]| {2}|$/g)].slice(
    0,
    4,
  );
  for (const { index, 0: mark } of breaks) {
    const key = [0, numbered].map((from) => nameKey(start.slice(from, index))).find(isName);
    if (key) return { key, rest: bare.slice(index + mark.length).replace(/^ ?[-–—] /, "") };
  }
  return undefined;
}

/** Passages that stand under a name. One ends at the next name or heading; the last, with its paragraph. */
function passages(lines: string[], isName: (key: string) => boolean): Map<string, string> {
  const found = new Map<string, string[]>();
  let current: string[] = [];
  const endAtParagraph = (): void => {
    const first = current.findIndex(Boolean);
    const end = current.findIndex((line, index) => index > first && line === "");
    if (end >= 0) current.length = end;
  };
  for (const line of lines) {
    const named = opening(line, (key) => isName(key) && !found.has(key));
    if (named) {
      current = [named.rest.trim()];
      found.set(named.key, current);
    } else if (HEADING.test(line)) current = [];
    else if (!isRuler(line)) current.push(line.trim());
  }
  endAtParagraph();
  const textOf = (passage: string[]): string =>
    plain(fromTyped(passage.join("\n").replace(/(?<!\n)\n(?!\n|[-*•] )/g, " ")));
  return new Map([...found].map(([key, passage]) => [key, textOf(passage)]));
}

/** A numbered list of descriptions looks like a second table, with the same names and no die of its own. */
function describes(list: Draft, waiting: Map<string, ImportedRow[]>): boolean {
  const isBare = (name: string): boolean =>
    waiting.get(nameKey(name))?.every(({ text }) => text === "") ?? false;
  return list.die === undefined && list.rows.every(({ name, text }) => text !== "" && isBare(name));
}

/** A document's tables, each row with the description that is listed under its name further down. */
export function withDescriptions(sections: Section[]): Draft[] {
  const tables: Draft[] = [];
  const waiting = new Map<string, ImportedRow[]>();
  let added = 0;
  const describe = (key: string, text: string): void => {
    for (const row of waiting.get(key) ?? []) {
      added += text.length;
      checkBytes(added, "With its descriptions filled in, this");
      row.text = [row.text, text].filter(Boolean).join("\n");
    }
    waiting.delete(key);
  };
  for (const { drafts, below } of sections) {
    for (const draft of drafts) {
      if (describes(draft, waiting)) {
        for (const { name, text } of draft.rows) describe(nameKey(name), text);
        continue;
      }
      tables.push(draft);
      for (const row of draft.rows) {
        const key = nameKey(row.name);
        if (!waiting.get(key)?.push(row)) waiting.set(key, [row]);
      }
    }
    for (const [key, text] of passages(below, (each) => waiting.has(each))) describe(key, text);
  }
  return joinContinued(tables);
}
