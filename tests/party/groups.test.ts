import { expect, test } from "vitest";
import { firstScreenOf, groupsOf } from "../../lib/party/groups";

const member = (name, campaign?, view = {}, kind = "sheet") => ({
  id: name,
  name,
  kind,
  campaign,
  view: { day: 0, hasRecord: true, off: false, ...view },
});
const dayOf = (...views) => groupsOf(views.map((view) => member("Wren", "Salt", view)))[0].day;

test("campaigns come by name, then those in none, and monsters stand apart", () => {
  const groups = groupsOf([
    member("Ogre", "Salt", {}, "monster"),
    member("Ash"),
    member("Bo", "Salt"),
    member("Cy", "Moor"),
  ]);
  expect(groups.map(({ name, members }) => [name, ...members.map(({ id }) => id)])).toEqual([
    ["Moor", "Cy"],
    ["Salt", "Bo"],
    ["No campaign", "Ash"],
    ["Monsters", "Ogre"],
  ]);
});

test("a campaign's day is the one that most are on, and the later of two", () => {
  expect([dayOf({ day: 4 }, { day: 14 }, { day: 4 }), dayOf({ day: 4 }, { day: 14 })]).toEqual([4, 14]);
});

test("the first screen has fewer characters the more they are hurt", () => {
  const shown = (injuries) => {
    const members = Array.from({ length: 30 }, (_, at) => member(`${at}`, `${at % 5}`, { injuries }));
    return firstScreenOf(groupsOf(members), 900).map((group) => group.members.length);
  };
  expect([shown([]), shown(Array(10).fill({}))]).toEqual([[6, 4], [2]]);
});

test("sheets that were only opened, or are turned off, have no say in the day", () => {
  expect(dayOf({ day: 9 }, { hasRecord: false }, { hasRecord: false }, { off: true }, { off: true })).toBe(9);
});
