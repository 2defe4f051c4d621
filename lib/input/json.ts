import { checkNesting, ImportError } from "./limits";

export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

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
