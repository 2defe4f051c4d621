import { expect, test } from "vitest";
import { drainNotice, reckonFullMax } from "../../lib/rules/drain";
import { safeDays } from "../../lib/rules/steps/time";
import { great } from "./player";

test.each([
  ["is not kept without a drain", undefined, 0, { now: 40 }, undefined],
  ["is the sheet's when the drain begins", undefined, 6, { before: 40, now: 40 }, 40],
  ["holds when the modifier is entered", 40, 6, { before: 40, now: 34 }, 40],
  ["holds when the drain outgrows the modifier", 40, 11, { before: 34, now: 34 }, 40],
  ["holds when a long rest wipes the modifier", 40, 6, { before: 34, now: 40 }, 40],
  ["holds when a wrong modifier is entered", 40, 6, { before: 40, now: 31 }, 40],
  ["rises with a new level", 40, 6, { before: 34, now: 41 }, 47],
  ["follows the modifier where that is on show", 40, 6, { before: 31, now: 36, modifier: -4 }, 40],
  ["is kept after the cure while the modifier is left", 40, 0, { before: 34, now: 34 }, 40],
  ["is let go once the sheet is whole again", 40, 0, { before: 34, now: 40 }, undefined],
])("the full max HP %s", (_, full, drain, reading, expected) => {
  expect(reckonFullMax(full, drain, reading)).toBe(expected);
});

test.each([
  [undefined, 0, 40, undefined],
  [40, 0, 40, undefined],
  [40, 6, 34, { state: "right", modifier: -6, maxHp: 34 }],
  [40, 6, 40, { state: "missing", modifier: -6, maxHp: 34 }],
  [40, 9, 34, { state: "missing", modifier: -9, maxHp: 31 }],
  [40, 0, 34, { state: "left over", modifier: 0, maxHp: 40 }],
  [40, 6, undefined, { state: "unknown", modifier: -6, maxHp: 34 }],
  [undefined, 6, 40, { state: "unknown", modifier: -6 }],
  [40, 39, 1, { state: "right", modifier: -39, maxHp: 1 }],
  [40, 43, 1, { state: "dead", modifier: -43, maxHp: 0 }],
])(
  "with a full max of %s, a drain of %i and %s on the sheet, the notice is %j",
  (full, drain, sheet, notice) => {
    expect(drainNotice(full, drain, sheet)).toEqual(notice);
  },
);

test.each([
  [17, 0, undefined],
  [17, 1, 2],
  [16, 1, 1],
  [17, 2, 1],
  [8, 1, 0],
])("with %i max HP and %i festering wounds on a d8, %s days cannot kill", (fullMaxHp, wounds, days) => {
  const player = great({ fullMaxHp });
  for (let i = 0; i < wounds; i++) player.add("festering-wound");
  expect(safeDays(player.character, player.context)).toBe(days);
});

test("a drain that the sheet already shows is not taken off again", () => {
  expect(reckonFullMax(undefined, 6, { now: 34, modifier: -6 })).toBe(40);
  expect(reckonFullMax(undefined, 0, { now: 34, modifier: -6 })).toBeUndefined();
});
