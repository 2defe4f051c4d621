import {
  type Draft,
  isObject,
  type JsonFormat,
  MAX_PASSAGE,
  type Surroundings,
  tally,
  wordsOf,
} from "../draft";
import { checkNesting, ImportError } from "../limits";
import { shorten } from "../text";
import { fivetools } from "./fivetools";
import { foundry } from "./foundry";
import { roll20 } from "./roll20";

const JSON_FORMATS: JsonFormat[] = [foundry, roll20, fivetools];

function checkDepth(value: unknown, depth: number): void {
  if (typeof value !== "object" || value === null) return;
  checkNesting(depth, "The JSON");
  for (const inner of Object.values(value)) checkDepth(inner, depth + 1);
}

/** Undefined if the text does not start as JSON does. Markdown may start with a bracket too. */
export function parseJson(text: string): unknown {
  // Chat wraps JSON in a code fence, and people put a comment above it.
  const json = text
    .trim()
    .replace(/^```\w*\n(.*)```$/s, "$1")
    .replace(/^(?:\/\/.*\n)+/, "");
  if (!/^\s*(?:\{\s*["}]|\[\s*[[{"\]])/.test(json)) return undefined;
  const lines = json.split("\n").filter((line) => line.trim() !== "");
  // A Foundry compendium (.db) has one document a line.
  const isPack =
    lines.length > 1 && lines.every((line) => line.startsWith("{") && line.trimEnd().endsWith("}"));
  let value: unknown;
  try {
    value = JSON.parse(isPack ? `[${lines.join(",")}]` : json);
  } catch (error) {
    throw new ImportError(`This JSON is cut off or damaged: ${(error as SyntaxError).message}`);
  }
  checkDepth(value, 1);
  return value;
}

function draftsIn(file: unknown): Draft[] {
  const counted = tally();
  const drafts: Draft[] = [];
  const search = (value: unknown, around: Surroundings): void => {
    if (Array.isArray(value)) for (const each of value) search(each, around);
    if (!isObject(value)) return;
    for (const format of JSON_FORMATS) drafts.push(...counted(format(value, around)));
    const prose = Array.isArray(value.entries)
      ? value.entries.filter((entry) => typeof entry === "string")
      : [];
    // A 5etools table may have more tables in its cells and notes.
    search(Object.values(value), {
      name: shorten(wordsOf(value.name), 200) || around.name,
      prose: shorten(prose.join("\n"), MAX_PASSAGE) || around.prose,
    });
  };
  search(file, { name: "", prose: "" });
  return drafts;
}

export function json(text: string): Draft[] {
  const value = parseJson(text);
  if (value === undefined) return [];
  const drafts = draftsIn(value);
  if (drafts.length > 0) return drafts;
  throw new ImportError("This JSON holds no Foundry, Roll20 or 5etools table that can be rolled on.");
}
