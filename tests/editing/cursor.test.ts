import { expect, test } from "vitest";
import { field, items } from "../../lib/editing/cursor";
import { row, ruleset, table } from "./sample";

const ours = ruleset(table("Bog", [row(1, 6, "Limp")]));

test("an edit makes a new ruleset, and clearing a field leaves no trace of it", () => {
  const edits = [];
  const root = { value: structuredClone(ours), path: "", set: (next) => edits.push(next) };
  const critical = field(items(field(items(field(root, "triggers"))[0], "when"))[0], "critical");
  critical.set(undefined);
  expect(critical.path).toBe("triggers.0.when.0.critical");
  expect(edits[0].triggers[0].when).toStrictEqual([{ kind: "hit" }]);
  expect(root.value).toEqual(ours);
});
