import { expect, test } from "vitest";
import { great, massive } from "../player";

const bled = (hp = 45) => massive({ hp }).add("hemorrhaging-wound").add("bleeding-wound").endTurn();

test("a hit added in the panel pays nothing that is pending", () => {
  expect(bled().hit({ damage: 4 }).owed).toBe(4);
});

test("HP that are pending count as gone, so bleeding still finds 0", () => {
  expect(bled(6).endTurn(9).owed).toBe(6);
});

test("a hit that takes the last actual HP is a drop to 0, and one less is not", () => {
  const owingOne = () => great({ hp: 6 }).add("open-wound").startTurn();
  expect(owingOne().hit({ damage: 5, onSheet: true }, 9).injuries).toEqual(["open-wound", "limp"]);
  expect(owingOne().hit({ damage: 4, onSheet: true }).injuries).toEqual(["open-wound"]);
});

test("nothing is pending once a hit has taken the sheet to 0", () => {
  expect(bled(10).hit({ damage: 12, dropped: true, onSheet: true }, 1).owed).toBe(0);
});

test("healing that follows System Shock is kept, whether it comes before the dice or after", () => {
  const healing = { do: "healed", amount: 6, from: { current: 22, temp: 0 } } as const;
  const hit = { damage: 23, onSheet: true };
  expect(massive().hit(hit, 1, 1, 9).do(healing).hp.current).toBe(6);
  expect(massive().struck(hit).send(healing).answer(1, 1, 9).hp.current).toBe(6);
});

test("temp HP soak up a broken limb's damage, but not bleeding", () => {
  expect(massive({ temp: 2 }).add("broken-arm").act("use-arm", 5).hp).toEqual({ current: 42, temp: 0 });
  expect(massive({ temp: 2 }).add("bleeding-wound").endTurn().hp).toEqual({ current: 44, temp: 2 });
});

test("a broken limb used at 0 HP takes none, and is a failed death save", () => {
  const player = massive({ hp: 0 }).add("broken-arm").act("use-arm");
  expect(player).toMatchObject({ owed: 0, notes: [{ detail: "That is a failed death save." }] });
});

test("with the sheet's HP unknown, bleeding is pending in full and drops nobody", () => {
  expect(massive({ hp: undefined }).add("hemorrhaging-wound").endTurn().owed).toBe(3);
});

test("a long rest makes good what is pending, and a short one does not", () => {
  expect([bled().longRest("on").owed, bled().shortRest("on").owed]).toEqual([0, 4]);
});

test("Undo cancels what is pending, and offers nothing back that the sheet never took", () => {
  expect(bled().undo().owed).toBe(0);
  expect(bled().do({ do: "dismissHp" }).undo().owed).toBe(0);
  expect(bled().longRest("on").undo().undo().owed).toBe(0);
});

test("two hits taken back give back their HP and temp HP", () => {
  const player = great({ temp: 10 })
    .hit({ damage: 23, onSheet: true }, 13)
    .hit({ damage: 24, onSheet: true }, 13);
  expect(player.undo().undo()).toMatchObject({ hp: { current: 45, temp: 10 }, owed: -37 });
});

test("waving an offer away never takes back an injury", () => {
  const player = great({ hp: 6 }).add("open-wound").startTurn().hit({ damage: 5, onSheet: true }, 9);
  expect(player.do({ do: "dismissHp" })).toMatchObject({
    injuries: ["open-wound", "limp"],
    hp: { current: 1 },
  });
});
