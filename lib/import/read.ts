import type { Draft, ImportedTable, TextFormat } from "./draft";
import { finish } from "./finish";
import { delimited } from "./formats/delimited";
import { document } from "./formats/document";
import { html } from "./formats/html";
import { json } from "./formats/json";
import { markdown } from "./formats/markdown";
import { tableExport } from "./formats/table-export";
import { checkLines, checkSize, checkTables, ImportError } from "./limits";
import { NOT_UTF8, quote, tidy } from "./text";

/** The first to find a table wins, so the formats that are surest of their own text come first. */
const TEXT_FORMATS: TextFormat[] = [tableExport, markdown, html, delimited, document];

function draftsIn(text: string): Draft[] {
  const inJson = json(text);
  if (inJson.length > 0) return inJson;
  checkLines(text);
  for (const format of TEXT_FORMATS) {
    const drafts = format(text);
    if (drafts.length > 0) return drafts;
  }
  throw new ImportError(
    'No table was found. Each row needs a roll or a range beside its text, like "1-2, Limp".',
  );
}

/** Reads every table in a file or a paste, or throws an ImportError. `fileName` names an untitled table. */
export function readTables(source: string, fileName = ""): ImportedTable[] {
  checkSize(source);
  if (source.includes("\0")) throw new ImportError(NOT_UTF8);
  const text = tidy(source);
  if (text.trim() === "") throw new ImportError("This is empty.");

  const drafts = draftsIn(text);
  checkTables(drafts.length);
  const filled = drafts.filter(({ rows }) => rows.length > 0);
  const untitled = fileName.replace(/\.\w+$/, "") || "Imported table";
  const tables = filled.map((draft, index) =>
    finish(draft, filled.length > 1 ? `${untitled} ${index + 1}` : untitled),
  );
  const [first] = tables;
  if (!first) throw new ImportError("The table has no rows that can be rolled.");
  for (const { name, rows } of drafts) {
    if (rows.length === 0) first.warnings.push(`The table ${quote(name)} has no rows, and is left out.`);
  }
  return tables;
}
