import type { Row, Ruleset, Table } from "../../lib/rulesets/schema";

export function row(low: number, high: number, name: string, more: Partial<Row> = {}): Row {
  return { low, high, id: name.toLowerCase() || "blank", name, text: "", effects: [], triggers: [], ...more };
}

export function table(name: string, rows: Row[] = [], more: Partial<Table> = {}): Table {
  return { id: name.toLowerCase().replace(/\W/g, ""), name, die: "1d6", rows, ...more };
}

/** Its one trigger rolls on the first table. */
export function ruleset(...tables: Table[]): Ruleset {
  const triggers = [
    { when: [{ kind: "hit", critical: true }], steps: [{ kind: "table", table: tables[0].id }] },
  ];
  return { id: "ours", revision: 3, name: "Ours", summary: "", triggers, tables };
}
