import { expect, test } from "vitest";
import { meet, pair } from "../store/support/device";

async function shows(device, max) {
  return (await device.request({ reading: { hp: { current: 20, temp: 0, max } } })).drain;
}

async function fester(device, total) {
  await device.play({ do: "days", count: 1 });
  return (await device.answer(total)).drain;
}

/** 40 max HP, drained by 5. */
async function drained() {
  const [a, b] = pair();
  await shows(a, 40);
  const injury = await a.add("festering-wound");
  expect(await fester(a, 5)).toMatchObject({ value: -5, maxHp: 35, state: "missing" });
  return { a, b, injury };
}

test("a drain counts once, whether the sheet shows it or not, and on a new device too", async () => {
  const { a, b } = await drained();
  expect(await shows(a, 35)).toMatchObject({ maxHp: 35, state: "right" });
  await meet(a, b);
  expect(await shows(b, 35)).toMatchObject({ maxHp: 35, state: "right" });
  expect(await fester(b, 3)).toMatchObject({ maxHp: 32, state: "missing" });
  expect(await shows(b, 40)).toMatchObject({ maxHp: 32, state: "missing" });
});

test("a level gained during a drain counts once, though two devices see it", async () => {
  const { a, b } = await drained();
  await shows(a, 35);
  await meet(a, b);
  await shows(b, 35);
  expect(await shows(a, 42)).toMatchObject({ maxHp: 42, state: "right" });
  await fester(a, 3);
  await meet(a, b);
  expect(await shows(b, 42)).toMatchObject({ maxHp: 39, state: "missing" });
});

test("a left-over modifier stays noticed, whatever another device last saw", async () => {
  const { a, b, injury } = await drained();
  await shows(b, 40);
  await shows(a, 35);
  await a.cure(injury);
  await meet(a, b);
  await b.request();
  await meet(b, a);
  expect((await a.request()).drain).toMatchObject({ maxHp: 40, state: "left over" });
  expect(await shows(a, 40)).toBeUndefined();
});

test('"max HP are right" takes the sheet at its word, if there is a sheet to read', async () => {
  const { a, b } = await drained();
  await meet(a, b);
  expect((await b.play({ do: "acceptMaxHp" })).drain).toMatchObject({ maxHp: 35, state: "unknown" });
  expect((await a.play({ do: "acceptMaxHp" })).drain).toMatchObject({ maxHp: 40, state: "right" });
});
