import * as v from "valibot";
import { quote } from "../import/text";
import { type Ruleset, RulesetSchema } from "../rulesets/schema";
import { capitalise } from "../rulesets/wording";

/** Something that keeps a draft from being saved. */
export interface Problem {
  /** `tables.0.rows.3.cures.0.dc` */
  path: string;
  /** `"Injuries", row 4 "Limp", cure 1, DC` */
  where: string;
  message: string;
  /** The ids of the table and the row that it is in. */
  table?: string;
  row?: string;
}

const ITEMS: Record<string, string> = { triggers: "trigger", effects: "effect", cures: "cure" };
const FIELDS: Record<string, string> = {
  low: "from",
  high: "to",
  dc: "DC",
  reopenDc: "DC to stay closed",
  hp: "HP",
  atLeast: "at least",
  percentOfMax: "percent of max HP",
  on: "when",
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

/** The schema only says that some link is broken. */
function brokenLinks({ triggers, tables }: Ruleset): string[] {
  const isGone = (id: string): boolean => !tables.some((table) => table.id === id);
  return [
    ...triggers.flatMap(({ table }, at) => (isGone(table) ? `triggers.${at}.table` : [])),
    ...tables.flatMap(({ rows }, tableAt) =>
      rows.flatMap(({ instead }, at) =>
        instead?.kind === "table" && isGone(instead.table)
          ? `tables.${tableAt}.rows.${at}.instead.table`
          : [],
      ),
    ),
  ];
}

/** At most one for each field. */
export function problemsOf(ruleset: Ruleset): Problem[] {
  const messages = new Map(brokenLinks(ruleset).map((path) => [path, "Choose a table."]));
  for (const issue of v.safeParse(RulesetSchema, ruleset).issues ?? []) {
    // The one check on a row as a whole is of its range.
    const path = v.getDotPath(issue)?.replace(/rows\.\d+$/, "$&.high") ?? "";
    if (path ? !messages.has(path) : messages.size === 0) messages.set(path, issue.message);
  }
  return [...messages].map(([path, message]) => locate(ruleset, path, message));
}
