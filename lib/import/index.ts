import type { Ruleset } from "../rulesets/schema";
import { readShared } from "../sharing/share";
import type { ImportedTable } from "./draft";
import { readTables } from "./read";

export { checkBytes, ImportError } from "../input/limits";
export { decodeText } from "../input/text";
export { adoptTables, checkRoom } from "./adopt";
export type { ImportedTable } from "./draft";
export { IMPORT_LIMITS } from "./limits";
export { spellRange } from "./range";
export { readTables };

export type Imported = { kind: "ruleset"; ruleset: Ruleset } | { kind: "tables"; tables: ImportedTable[] };

/** Reads whatever the user pasted or opened, or throws an ImportError. */
export function readImport(text: string, fileName?: string): Imported {
  const ruleset = readShared(text);
  return ruleset ? { kind: "ruleset", ruleset } : { kind: "tables", tables: readTables(text, fileName) };
}
