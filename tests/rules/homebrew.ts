import { endsAfter, endsWith, endsWithRest } from "../../lib/language/presets";
import type { Row, Ruleset, Table } from "../../lib/rulesets/schema";

export function row(total: number, id: string, more: Partial<Row> = {}): Row {
  return { low: total, high: total, id, name: id, text: "", effects: [], triggers: [], ...more };
}

const table = (id: string, die: string, rows: Row[], more: Partial<Table> = {}): Table => ({
  id,
  name: id,
  die,
  rows,
  ...more,
});

/** Ten damage injures. Nothing is on a 2, and a 3 or a 4 may go round and round. */
export const homebrew: Ruleset = {
  id: "homebrew",
  revision: 1,
  name: "Homebrew",
  summary: "",
  triggers: [
    { when: [{ kind: "hit", damage: 10 }], steps: [{ kind: "table", table: "body", byDamageType: true }] },
  ],
  tables: [
    table("body", "1d6", [
      row(1, "gash", { effects: [{ kind: "slow", feet: 15 }], triggers: [endsWith({ kind: "kit" })] }),
      row(3, "again", { high: 4, instead: [{ kind: "table", table: "body" }] }),
      row(4, "shadowed"),
      row(5, "lucky", { instead: [] }),
      row(6, "cramp", { triggers: [endsWithRest("short")] }),
    ]),
    table("burns", "1", [row(1, "blister", { triggers: [endsAfter("1d4+1", "days")] })], {
      damageTypes: ["fire", "acid"],
    }),
    table("frost", "1d4", [row(9, "chilblain")], { damageTypes: ["cold"] }),
  ],
};
