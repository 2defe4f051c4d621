import fc from "fast-check";
import { expect, test } from "vitest";
import { Amendments } from "../../lib/store/amendments";
import { NOTHING_OWN } from "../../lib/store/doc";
import { EMPTY, merge, read, write } from "../../lib/store/replica";

const step = fc.record({
  device: fc.nat(2),
  does: fc.constantFrom("play", "play", "write", "remove", "merge"),
  from: fc.nat(2),
  key: fc.constantFrom("a", "b"),
  field: fc.constantFrom("note", "name"),
  days: fc.nat(5),
  value: fc.constantFrom(undefined, null, 0, 2, 10, "2", "x", true, false, { rounds: 3 }),
});

/** Three replicas with a shared past. */
const replicas = fc.array(step, { maxLength: 40, size: "max" }).map((steps) => {
  const docs = [0, 1, 2].map((device) => ({ device: `d${device}`, replica: EMPTY, own: NOTHING_OWN }));
  for (const { device, does, from, field, days, value, ...step } of steps) {
    const doc = docs[device];
    const before = read(doc.replica);
    // A record is either played or written over, never both.
    const key = does === "write" ? "profile" : step.key;
    const { [key]: record, ...rest } = before;
    const after = does === "remove" ? rest : { ...rest, [key]: { ...record, days, [field]: value } };
    if (does === "merge") doc.replica = merge(doc.replica, docs[from].replica);
    else if (does === "write") doc.replica = write(doc.replica, doc.device, before, after);
    else {
      const amendments = new Amendments(doc);
      amendments.play(before, after);
      docs[device] = amendments.finish();
    }
    if (does !== "merge") expect(read(docs[device].replica)).toEqual(after);
  }
  return docs.map(({ replica }) => replica);
});

function holds(law) {
  fc.assert(fc.property(replicas, law), { seed: 5, numRuns: 500 });
}

test("merging is commutative, and reads the same either way", () =>
  holds(([a, b]) => {
    expect(merge(a, b)).toStrictEqual(merge(b, a));
    expect(read(merge(a, b))).toStrictEqual(read(merge(b, a)));
  }));

test("merging is associative", () =>
  holds(([a, b, c]) => {
    expect(merge(merge(a, b), c)).toStrictEqual(merge(a, merge(b, c)));
  }));

test("merging is idempotent, and an empty replica changes nothing", () =>
  holds(([a, b]) => {
    expect(merge(a, a)).toStrictEqual(a);
    expect(merge(a, EMPTY)).toStrictEqual(a);
    expect(merge(merge(a, b), b)).toStrictEqual(merge(a, b));
  }));

test("what a later release adds to a replica or an entry survives a merge and a write", () => {
  const entry = { key: "a", fields: {} };
  const later = { seen: { d: 1 }, entries: { "d.1": { ...entry, tag: 1 } }, horizon: 2 };
  const merged = merge({ seen: { d: 1 }, entries: { "d.1": entry } }, later);
  expect(write(merged, "e", { a: {} }, { a: { note: "x" } })).toMatchObject(later);
});
