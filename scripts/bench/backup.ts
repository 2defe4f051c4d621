/** Whether a bad backup is refused at its first fault, and a long one costs in step with its length. */
import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import type { ImportCost } from "./import-one";
import type { Figure } from "./report";

const READER = fileURLToPath(new URL("backup-one.ts", import.meta.url));

const CASES = [
  ["A backup of empty history entries, 0.9 → 9 MB", "empty", 300_000],
  ["A backup of 2,000 → 20,000 injuries, each with a history entry", "injuries", 2000],
] as const;

async function costOf(kind: string, count: number): Promise<ImportCost> {
  const args = [...process.execArgv, "--max-old-space-size=256", READER, kind, String(count)];
  return JSON.parse((await promisify(execFile)(process.execPath, args)).stdout);
}

export async function backupFigures(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [what, kind, count] of CASES) {
    const [small, large] = [await costOf(kind, count), await costOf(kind, 10 * count)];
    figures.push({
      what,
      value: `${large.outcome}: ${Math.round(small.cpuMs)} → ${Math.round(large.cpuMs)} ms`,
      budget: { text: "at most 20 times the CPU, in a 256 MB heap", holds: large.cpuMs <= 20 * small.cpuMs },
    });
  }
  return figures;
}
