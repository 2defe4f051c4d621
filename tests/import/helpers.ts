import { readFileSync } from "node:fs";
import { readTables } from "../../lib/import";

export const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");

/** Each table as [name, die, ...rows], and each row as "low..high|name|text". */
export const brief = (text) =>
  readTables(text).map(({ name, die, rows }) => [
    name,
    die,
    ...rows.map((row) => `${row.low}..${row.high}|${row.name}|${row.text}`),
  ]);

export const rowsOf = (text) => brief(text).flatMap((table) => table.slice(2));

export const foundryTable = (formula, rows) =>
  JSON.stringify({
    formula,
    results: rows.map(([low, high, text = "Ache"]) => ({ range: [low, high], text })),
  });
