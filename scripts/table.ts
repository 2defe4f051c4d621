import { readFileSync, statSync } from "node:fs";
import { basename, resolve } from "node:path";
import { checkBytes, decodeText, ImportError, readTables } from "../lib/import";

function tablesAsJson(file: string): string {
  // npm runs a script in the package's folder, and says in INIT_CWD where the user was.
  const path = resolve(process.env.INIT_CWD ?? ".", file);
  checkBytes(statSync(path).size);
  const tables = readTables(decodeText(readFileSync(path)), basename(path));
  return JSON.stringify(
    tables.map(({ name, die, rows, warnings }) => ({ name, die, rows, warnings })),
    null,
    2,
  );
}

const [file, ...surplus] = process.argv.slice(2);
if (file === undefined || surplus.length > 0) {
  console.error("Usage: npm run -s table -- FILE");
  process.exitCode = 2;
} else {
  try {
    console.log(tablesAsJson(file));
  } catch (error) {
    if (!(error instanceof ImportError || (error instanceof Error && "syscall" in error))) throw error;
    console.error(`${file}: ${error.message}`);
    process.exitCode = 1;
  }
}
