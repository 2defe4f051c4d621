import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, expect, test } from "vitest";
import { replayFile } from "../../scripts/replay/file";

const root = fileURLToPath(new URL("../..", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "replay-"));
afterAll(() => rmSync(folder, { recursive: true }));

/** Runs from another folder, as a path is the caller's and not the project's. */
const npm = (...args: string[]) =>
  spawnSync("npm", ["--prefix", root, "run", "-s", "replay", "--", ...args], {
    cwd: folder,
    encoding: "utf8",
  });

const NAME = "my scenarios.json";

function saved(text: string) {
  writeFileSync(join(folder, NAME), text);
  return join(folder, NAME);
}

const scenario = (step: object, more = {}) =>
  JSON.stringify([
    {
      name: "ogre",
      ruleset: "great-wounds",
      character: { maxHp: 20 },
      steps: [{ do: "startTurn" }, step],
      ...more,
    },
  ]);
const hit = (rolls: object) => ({ do: "hit", damage: 10, rolls });

test("the command prints the states of the manual's example, on one line", () => {
  const [, example] = /```json(.*?)```/s.exec(readFileSync(join(root, "docs/replay.md"), "utf8"));
  const states = replayFile(saved(example));
  const unchanged = { passivePerception: 10, maxHpDrain: 0, hpLost: 0, outcomes: [] };
  expect(JSON.parse(states)).toMatchObject([
    [
      { injuries: ["sprained-ankle"], conditions: ["great-wound"], speed: 15, ...unchanged },
      { injuries: [], conditions: [], speed: 30, ...unchanged },
    ],
  ]);
  expect(npm(NAME)).toMatchObject({ status: 0, stderr: "", stdout: `${states}\n` });
});

test("the command exits 1 on a fault, with its message and no output", () => {
  saved(scenario(hit({ save: 3 })));
  expect(npm(NAME)).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining("roll is missing"),
  });
});

test("an expectation that is not met is ignored", () => {
  const states = replayFile(saved(scenario({ ...hit({ save: 20 }), expect: { speed: 0 } })));
  expect(JSON.parse(states)[0][1].speed).toBe(30);
});

test.each([
  ["a missing roll", scenario(hit({ save: 3 })), '"ogre", step 2: the "injury" roll is missing'],
  ["a list of rolls that runs out", scenario(hit({ save: [] })), '"save" roll is missing'],
  ["an impossible roll", scenario(hit({ save: 3, injury: 17 })), "step 2: 17 can't be the total of 2d8"],
  ["an unknown injury", scenario({ do: "add", injury: "hiccups" }), 'no injury "hiccups"'],
  ["an unknown ruleset", scenario(hit({}), { ruleset: "gritty" }), 'no ruleset "gritty"'],
  ["an unknown step", scenario({ do: "dance" }), "0.steps.1.do"],
  ["a file that is no list", "{}", "is not a list of scenarios"],
  ["a file that is no JSON", "[{", "JSON"],
])("%s is refused with a message", (_, text, message) => {
  expect(() => replayFile(saved(text))).toThrow(message);
});

test.each([
  [undefined, "Usage"],
  ["absent.json", "absent.json"],
])("the argument %s is refused with a message", (file, message) => {
  expect(() => replayFile(file)).toThrow(message);
});
