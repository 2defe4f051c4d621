import type { Ruleset } from "../rulesets/schema";
import type { ImportedTable } from "./draft";
import { readTables } from "./read";
import { readShared } from "./share";

export { adoptTables, newId } from "./adopt";
export type { ImportedRow, ImportedTable } from "./draft";
export { checkBytes, IMPORT_LIMITS, ImportError } from "./limits";
export { spellRange } from "./range";
export { toShareCode, toShareFile } from "./share";
export { decodeText } from "./text";
export { readShared, readTables };

export type Imported = { kind: "ruleset"; ruleset: Ruleset } | { kind: "tables"; tables: ImportedTable[] };

/** Reads whatever the user pasted or opened, or throws an ImportError. */
export function readImport(text: string, fileName?: string): Imported {
  const ruleset = readShared(text);
  return ruleset ? { kind: "ruleset", ruleset } : { kind: "tables", tables: readTables(text, fileName) };
}
