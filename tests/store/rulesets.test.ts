import { deflateSync, strToU8 } from "fflate";
import { describe, expect, test } from "vitest";
import { revised } from "../../lib/editing/draft";
import { Device, houseRules, inFormat1, meet, pair } from "./support/device";

const own = async (device) => (await device.page.rulesets()).filter(({ name }) => name.startsWith("House"));
const held = async (device) => (await own(device)).map(({ name, summary }) => `${name}: ${summary}`);

/** Saves as the editor does, once for each summary. */
async function edit(device, ...summaries) {
  for (const summary of summaries) {
    const saved = (await own(device)).find(({ id }) => id === "house");
    await device.page.saveRuleset(
      saved ? revised({ ...saved, summary }, saved) : { ...houseRules(), summary },
    );
  }
}

const versions = (last) => Array.from({ length: last }, (_, index) => `version ${index + 1}`);

test("a backup of an earlier revision changes nothing, and one of a later revision says that it updates", async () => {
  const [dm, behind] = [new Device("dm"), new Device("behind")];
  await edit(dm, ...versions(3));
  const third = await dm.page.exportBackup();
  await behind.page.importBackup(third, "apply");
  await edit(dm, "version 4");
  expect(await dm.page.importBackup(third, "apply")).toEqual([{ name: "Ruleset: House rules", changes: [] }]);
  expect(await behind.page.importBackup(await dm.page.exportBackup(), "apply")).toMatchObject([
    { changes: ["updated from revision 3 to 4"] },
  ]);
  for (const device of [dm, behind]) expect(await held(device)).toEqual(["House rules: version 4"]);
});

test.each([
  [2, 7],
  [9, 10],
])("revision %i gives way to its descendant %i, though each came by a shared file", async (early, late) => {
  const [dm, a, b] = [new Device("dm"), ...pair()];
  for (const [index, summary] of versions(late).entries()) {
    await edit(dm, summary);
    if (index + 1 === early) await a.page.saveRuleset((await own(dm))[0]);
  }
  await b.page.saveRuleset((await own(dm))[0]);
  await meet(a, b);
  for (const device of [a, b]) expect(await held(device)).toEqual([`House rules: version ${late}`]);
});

test("versions edited apart are both kept, once, until the copy is deleted", async () => {
  const [a, b] = pair();
  const third = new Device("third", a.area);
  await edit(a, "first");
  await meet(a, b);
  await edit(a, "twenty new rows");
  await edit(b, "a comma", "another comma");
  await meet(a, third);
  await meet(b, a);
  const both = ["House rules: another comma", "House rules (other revision 2): twenty new rows"];
  for (const device of [a, b]) expect(await held(device)).toEqual(both);
  const [copy] = await a.page.keptCopies();
  expect(copy).toMatchObject({ of: "house" });
  await a.page.deleteRuleset(copy.id);
  await meet(a, third);
  await meet(a, b);
  for (const device of [a, b, third]) expect(await held(device)).toEqual(both.slice(0, 1));
});

test("an edit outlasts a deletion made without it", async () => {
  const [a, b] = pair();
  await edit(a, "first");
  await meet(a, b);
  await a.page.deleteRuleset("house");
  await edit(b, "second");
  await meet(a, b);
  expect(await held(a)).toEqual(["House rules: second"]);
});

describe("in format 1", () => {
  const stored = (revision, saves) => {
    const rules = { ...houseRules(), revision, summary: `version ${revision}` };
    const entry = { key: "ruleset", fields: { rules }, revisions: { rules: saves } };
    return inFormat1({ seen: { old: 1 }, entries: { "old.1": entry } });
  };
  async function arrives(device, value) {
    device.area.put("ruleset:house", value);
    await device.sync();
  }

  test("the higher revision wins however often the other was saved, and that is kept as a copy", async () => {
    const device = new Device("updated");
    await arrives(device, stored(10, 1));
    expect(device.area.peek()["ruleset:house"].format).toBe(1);
    await arrives(device, stored(9, 5));
    expect(await held(device)).toEqual([
      "House rules: version 10",
      "House rules (other revision 9): version 9",
    ]);
  });

  test("a backup's lower revision is kept as a copy, and the preview says so", async () => {
    const device = new Device("updated");
    await arrives(device, stored(4, 3));
    const documents = { "ruleset:house": stored(3, 2) };
    const backup = JSON.stringify({ kind: "lingering-injuries-backup", format: 1, documents, histories: {} });
    expect((await device.page.importBackup(backup, "apply")).map(({ changes }) => changes)).toEqual([
      [],
      ["kept as a copy, since it differs from House rules"],
    ]);
    expect(await held(device)).toEqual([
      "House rules: version 4",
      "House rules (other revision 3): version 3",
    ]);
  });

  test("a version that was replaced here stays replaced, and a deletion arrives", async () => {
    const [edited, idle] = [new Device("edited"), new Device("idle")];
    for (const device of [edited, idle]) await arrives(device, stored(4, 3));
    await edit(edited, "version 5");
    await arrives(edited, stored(4, 3));
    expect(await held(edited)).toEqual(["House rules: version 5"]);
    for (const device of [edited, idle]) await arrives(device, inFormat1({ seen: { old: 1 }, entries: {} }));
    expect([await held(edited), await held(idle)]).toEqual([["House rules: version 5"], []]);
  });
});

test("two rulesets never share a name, whether they meet in a save or in sync", async () => {
  const [a, b] = pair();
  for (const [device, id] of [
    [a, "one"],
    [a, "two"],
    [b, "three"],
  ])
    await device.page.saveRuleset({ ...houseRules(), id });
  await meet(a, b);
  const names = (await own(b)).map(({ name }) => name);
  expect([names.length, new Set(names).size]).toEqual([3, 3]);
  expect(await own(a)).toEqual(await own(b));
});

describe("a large ruleset", () => {
  const large = (device, letters, revision) => ({ ...houseRules(device.chance.id(letters), 16), revision });

  async function inSync() {
    const [a, b] = pair();
    await a.page.saveRuleset(houseRules());
    await a.page.changeSettings({ ruleset: "house" });
    await meet(a, b);
    return [a, b];
  }

  test("of 40 kB compressed syncs whole, and gives its room back when it shrinks", async () => {
    const [a, b] = await inSync();
    const ruleset = large(a, 53_000, 2);
    expect(deflateSync(strToU8(JSON.stringify(ruleset))).length).toBeGreaterThan(40_000);
    await a.page.saveRuleset(ruleset);
    await meet(a, b);
    expect(await own(b)).toEqual([ruleset]);
    await b.page.saveRuleset(houseRules());
    await meet(b, a);
    expect(await own(a)).toEqual([houseRules()]);
    expect(a.area.used).toBeLessThan(3000);
  });

  test("is never read from half of its parts, nor written over while the rest are on their way", async () => {
    const [a, b] = await inSync();
    await a.page.saveRuleset(large(a, 20_000, 2));
    await meet(a, b);
    const [earlier, part] = [await own(b), a.area.peek()["part2:ruleset:house"]];
    await a.page.saveRuleset(large(a, 20_000, 3));
    await a.sync();
    a.area.put("part2:ruleset:house", part);
    const { writes } = a.area;
    expect(await b.sync()).toEqual([{ key: "ruleset:house", why: "incomplete" }]);
    expect([await own(b), a.area.writes]).toEqual([earlier, writes]);
    await meet(a, b);
    expect(await own(b)).toEqual(await own(a));
  });

  test("past the limit tells the other device that its copy is stale, until it comes by file", async () => {
    const [a, b] = await inSync();
    const ruleset = large(a, 60_000, 2);
    await a.page.saveRuleset(ruleset);
    await meet(a, b);
    expect((await b.page.syncStatus()).problems).toEqual([{ key: "ruleset:house", why: "stale" }]);
    expect((await b.request()).warnings).toEqual([expect.stringContaining("doesn't fit in sync")]);
    await b.page.saveRuleset(ruleset);
    await meet(b, a);
    for (const device of [a, b])
      expect(await device.page.syncStatus()).toMatchObject({
        waiting: false,
        problems: [{ why: "tooLarge" }],
      });
  });

  test("leaves sync when an injury needs its room, and stays on its device", async () => {
    const [a, b] = pair();
    await a.page.saveRuleset(large(a, 20_000, 1));
    await a.sync();
    a.area.fill(50);
    await a.add("limp");
    await meet(a, b);
    expect(await b.injuries()).toEqual(["Limp"]);
    expect(await own(a)).toHaveLength(1);
    expect(await a.page.syncStatus()).toMatchObject({ waiting: false, problems: [{ why: "full" }] });
    expect(await b.page.syncStatus()).toMatchObject({ waiting: false, problems: [{ why: "stale" }] });
  });
});
