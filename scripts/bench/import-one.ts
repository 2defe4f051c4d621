/** Reads one of the cases in a process of its own, so that its peak memory is its own, and prints the cost. */
import { ImportError, readImport } from "../../lib/import";
import { IMPORT_CASES } from "./import-cases";

export interface ImportCost {
  outcome: "read" | "refused";
  cpuMs: number;
  peakMb: number;
}

function attempt(text: string): ImportCost["outcome"] {
  try {
    readImport(text);
    return "read";
  } catch (error) {
    if (error instanceof ImportError) return "refused";
    throw error;
  }
}

const make = IMPORT_CASES[process.argv[2] ?? ""];
if (!make) throw new Error(`There is no import case called "${process.argv[2]}".`);
const text = make();
const before = process.cpuUsage();
const outcome = attempt(text);
const { user, system } = process.cpuUsage(before);
const cost: ImportCost = {
  outcome,
  cpuMs: (user + system) / 1000,
  peakMb: process.resourceUsage().maxRSS / 1024,
};
console.log(JSON.stringify(cost));
