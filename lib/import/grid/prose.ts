import { checkBytes } from "../../input/limits";
import { aboutOf, type Draft, type ImportedRow } from "../draft";
import { fromTyped } from "../markup/inline";
import { plain } from "../markup/rich";
import { leadingRange } from "../range";
import { joinHalves } from "./halves";
import { isRuler } from "./labels";
import { headingsWithoutTables, levelOf, MAX_TITLE, proseAbout } from "./outline";

/** The tables at one place in a document, and the lines between them and the next table. */
export interface Section {
  drafts: Draft[];
  below: string[];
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

interface Passages {
  /** Under each name's key. */
  described: Map<string, string>;
  /** The lines that are in no passage. */
  others: string[];
}

/** Passages that stand under a name. One ends at the next name or heading; the last, with its paragraph. */
function passages(lines: string[], isName: (key: string) => boolean): Passages {
  const found = new Map<string, string[]>();
  const others: string[] = [];
  let current = others;
  for (const line of lines) {
    const named = line && opening(line, (key) => isName(key) && !found.has(key));
    if (named) {
      current = [named.rest.trim()];
      found.set(named.key, current);
      continue;
    }
    if (levelOf(line)) current = others;
    if (!isRuler(line)) current.push(line.trim());
  }
  const first = current.findIndex(Boolean);
  const end = current.findIndex((line, index) => index > first && line === "");
  const after = current === others || end < 0 ? [] : current.splice(end);
  const textOf = (passage: string[]): string =>
    plain(fromTyped(passage.join("\n").replace(/(?<!\n)\n(?!\n|[-*•] )/g, " ")));
  return {
    described: new Map([...found].map(([key, passage]) => [key, textOf(passage)])),
    others: others.concat(after),
  };
}

/** A numbered list of descriptions looks like a second table, with the same names and no die of its own. */
function describes(list: Draft, waiting: Map<string, ImportedRow[]>): boolean {
  if (list.die !== undefined || list.rows.length === 0 || list.rows.some(({ text }) => text === ""))
    return false;
  const keys = new Set(list.rows.map(({ name }) => nameKey(name)));
  return [...keys].every((key) => waiting.get(key)?.every(({ text }) => text === ""));
}

/**
 * A document's tables, with what its prose says of them. Each row gains the description that is listed under its name
 * further down. `above` is the lines above the first section.
 */
export function withProse(above: string[], sections: Section[]): Draft[] {
  const places: Draft[][] = [];
  /** The lines before, between and after the places. */
  const gaps = [above];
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
    const tables: Draft[] = [];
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
    const { described, others } = passages(below, (each) => waiting.has(each));
    for (const [key, text] of described) describe(key, text);
    if (tables.length > 0) places.push(tables);
    gaps[places.length] = (gaps[places.length] ?? []).concat(others);
  }
  if (places.length === 0) return [];
  const abouts = proseAbout(gaps);
  const found = places.flatMap((tables, at) =>
    tables.map((table) => ({ ...table, about: aboutOf([abouts[at]]) })),
  );
  return [
    ...joinHalves(found),
    ...headingsWithoutTables(gaps).map((name) => ({ name, rows: [], warnings: [] })),
  ];
}
