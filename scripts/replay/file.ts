import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import * as v from "valibot";
import { replay } from "./replay";
import { ScenarioSchema } from "./scenario";

/** The states after each step of each scenario in a file, as JSON. */
export function replayFile(file?: string): string {
  if (!file) throw new Error("Usage: npm run -s replay -- FILE");
  const text = new TextDecoder().decode(readFileSync(resolve(process.env.INIT_CWD ?? ".", file)));
  const scenarios = v.safeParse(v.array(ScenarioSchema), JSON.parse(text));
  if (!scenarios.success)
    throw new Error(`${file} is not a list of scenarios:\n${v.summarize(scenarios.issues)}`);
  return JSON.stringify(scenarios.output.map(replay));
}
