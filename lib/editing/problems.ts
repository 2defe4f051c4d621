import * as v from "valibot";
import { quote } from "../import/text";
import { faultsIn } from "../rulesets/faults";
import { type Ruleset, RulesetSchema } from "../rulesets/schema";
import { capitalise } from "../rulesets/wording";

/** Something that keeps a draft from being saved. */
export interface Problem {
  /** `tables.0.rows.3.triggers.0.when.0.dc` */
  path: string;
  /** `"Injuries", row 4 "Limp", trigger 1, DC` */
  where: string;
  message: string;
  /** The ids of the table and the row that it is in. */
  table?: string;
  row?: string;
}

const ITEMS: Record<string, string> = { triggers: "trigger", effects: "effect", instead: "step" };
const FIELDS: Record<string, string> = {
  low: "from",
  high: "to",
  dc: "DC",
  atLeast: "at least",
};

function locate({ tables }: Ruleset, path: string, message: string): Problem {
  const [, tableAt, rowAt, rest = ""] = /^(?:tables\.(\d+)(?:\.rows\.(\d+))?)?\.?(.*)$/.exec(path) ?? [];
  const table = tables[Number(tableAt)];
  const row = table?.rows[Number(rowAt)];
  const [, list = "", itemAt] = /^(\w+)\.(\d+)/.exec(rest) ?? [];
  const key = /[a-z]+$/i.exec(rest)?.[0];
  const where = [
    table && (table.name.trim() ? quote(table.name) : `table ${Number(tableAt) + 1}`),
    row && `row ${Number(rowAt) + 1}${row.name.trim() && ` ${quote(row.name)}`}`,
    itemAt && `${ITEMS[list]} ${Number(itemAt) + 1}`,
    key && (FIELDS[key] ?? key),
  ].filter(Boolean);
  return { path, where: capitalise(where.join(", ") || "ruleset"), message, table: table?.id, row: row?.id };
}

/** At most one for each field. */
export function problemsOf(ruleset: Ruleset): Problem[] {
  const messages = new Map(faultsIn(ruleset).map(({ path, message }) => [path, message]));
  for (const issue of v.safeParse(RulesetSchema, ruleset).issues ?? []) {
    const path = v.getDotPath(issue) ?? "";
    if (!messages.has(path)) messages.set(path, issue.message);
  }
  return [...messages].map(([path, message]) => locate(ruleset, path, message));
}
