import { expect, test } from "vitest";
import { field, items } from "../../lib/editing/cursor";
import { parseDraft, revised } from "../../lib/editing/draft";
import { compareImport } from "../../lib/editing/import-comparison";
import { DEFAULT_RULESET } from "../../lib/rulesets/built-in";
import { readShared, toShareCode, toShareFile } from "../../lib/sharing/share";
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

test("a draft comes back with its blank numbers and bad fields", () => {
  const draft = { base: 7, ruleset: ruleset(table("Bog", [row(Number.NaN, 6, "")], { die: "d" })) };
  expect(parseDraft(JSON.stringify(draft))).toEqual(draft);
});

test("a draft comes back with what a newer version wrote, its nulls too", () => {
  const limp = row(1, 6, "Limp", { effects: [{ kind: "curse", low: null, by: [null] }], omen: null });
  const draft = { base: 7, ruleset: { ...ruleset(table("Bog", [limp])), moon: { phase: null } } };
  expect(parseDraft(JSON.stringify(draft))).toEqual(draft);
});

test.each(["", "null", "{}", JSON.stringify({ ruleset: { ...ours, tables: [{ rows: null }] } })])(
  "a draft of the wrong shape is passed over: %s",
  (json) => expect(parseDraft(json)).toBeUndefined(),
);

test("a save is newer than the copy it began from and the one it replaces", () => {
  const revisions = [undefined, { ...ours, revision: 1 }, { ...ours, revision: 9 }];
  expect(revisions.map((saved) => revised(ours, saved).revision)).toEqual([4, 4, 10]);
});

test("a shared ruleset is new, the same, newer, older, or edited apart", () => {
  const theirs = (revision) => ({ ...ours, revision, summary: "Theirs" });
  expect(compareImport(ours, undefined)).toBe("new");
  expect(compareImport({ ...ours, revision: 5 }, ours)).toBe("same");
  expect([4, 2, 3].map((revision) => compareImport(theirs(revision), ours))).toEqual([
    "higher",
    "older",
    "rival",
  ]);
});

test("a share file and a code tell whether the DM's version has the player's edits", () => {
  const edit = (from, summary) => revised({ ...from, summary }, from);
  const [players, dms] = [edit(ours, "Mine"), edit(edit(ours, "Theirs"), "Theirs again")];
  for (const share of [toShareFile, toShareCode]) {
    const shared = readShared(share(dms));
    expect(compareImport(shared, ours)).toBe("newer");
    expect(compareImport(shared, { ...ours, name: "Bog (2)" })).toBe("newer");
    expect(compareImport(shared, players)).toBe("ahead");
    expect(compareImport(players, shared)).toBe("rival");
    expect(compareImport(ours, shared)).toBe("older");
  }
});

test("no shared ruleset replaces a built-in one", () => {
  expect(compareImport({ ...DEFAULT_RULESET, revision: 99, name: "Mine" }, DEFAULT_RULESET)).toBe("builtIn");
});
