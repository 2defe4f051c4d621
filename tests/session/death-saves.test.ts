import { signal } from "@preact/signals";
import { expect, test } from "vitest";
import { DeathSaves } from "../../lib/session/death-saves";

const HIT_AT_0 = { do: "hit", hit: { damage: 3, hp: 0 } };

/** Plays what happens on a sheet at 0 HP, and counts the times that a total is asked for. */
async function timesAsked(happenings, deathSavesMatter = true) {
  const view = { deathSavesMatter };
  let asked = 0;
  const play = async () => {
    asked++;
    view.prompt = { question: { kind: "deathSave" } };
    return true;
  };
  const saves = new DeathSaves({ view: { peek: () => view }, settled: async () => {}, play });
  let failures = 0;
  const acts = {
    mark: () => saves.see(++failures, []),
    hit: () => saves.see(failures, [HIT_AT_0]),
    failure: () => saves.hear(true),
    success: () => saves.hear(false),
    answer: () => delete view.prompt,
    reload: () => saves.see(undefined, []),
  };
  await saves.see(0, []);
  for (const happening of happenings.split(" ")) await acts[happening]();
  return asked;
}

test.each([
  ["a failure that is heard and then marked is asked for once", "failure answer mark", 1],
  ["so is one marked before it is heard, and the next mark is news", "mark failure answer mark", 2],
  ["a success does not account for the next mark", "success answer mark", 2],
  ["two marks for a natural 1 are one roll", "mark mark", 1],
  ["a mark for damage at 0 HP is no roll, and the next one is", "hit mark mark", 1],
  ["marks that are there when the sheet loads are old", "reload mark", 0],
])("%s", async (_, happenings, times) => {
  expect(await timesAsked(happenings)).toBe(times);
});

test("nothing is asked where the rules don't care", async () => {
  expect(await timesAsked("failure mark mark", false)).toBe(0);
});

test("a mark and its roll that come together ask once, though the worker is slow to reply", async () => {
  const view = signal({ deathSavesMatter: true, prompt: undefined });
  let asked = 0;
  const play = async () => {
    asked++;
    await new Promise((resolve) => setTimeout(resolve));
    view.value = { ...view.value, prompt: { question: { kind: "deathSave" } } };
    return true;
  };
  const saves = new DeathSaves({ view, play, settled: async () => {} });
  await saves.see(0, []);
  await Promise.all([saves.see(1, []), saves.hear(true)]);
  expect(asked).toBe(1);
});
