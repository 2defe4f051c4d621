/** Whether any input within the importer's limits takes too long, or too much memory. */
import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { IMPORT_CASES } from "./import-cases";
import type { ImportCost } from "./import-one";
import type { Figure } from "./report";

const READER = fileURLToPath(new URL("import-one.ts", import.meta.url));

export async function importFigures(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const name of Object.keys(IMPORT_CASES)) {
    const { stdout } = await promisify(execFile)(process.execPath, [...process.execArgv, READER, name]);
    const { outcome, cpuMs, peakMb }: ImportCost = JSON.parse(stdout);
    figures.push({
      what: `Importing ${name}`,
      value: `${outcome}: ${Math.round(cpuMs)} ms, ${Math.round(peakMb)} MB`,
      budget: { text: "2 s of CPU and 256 MB", holds: cpuMs <= 2000 && peakMb <= 256 },
    });
  }
  return figures;
}
