import { expect, test } from "vitest";
import { Device } from "../store/support/device";

test("a turn offers its action's save once, and an attack after it only what attacks call for", async () => {
  const device = new Device("laptop");
  await device.play({ do: "add", ruleset: "great-wounds", row: "broken-ribs" });
  const { injuries } = await device.play({ do: "add", ruleset: "great-wounds", row: "open-wound" });
  const outside = await device.play({ do: "treat", injury: injuries[1].id, with: "kit" });
  expect(outside.turn.actionSave).toBeUndefined();

  const { turn } = await device.play({ do: "startTurn" });
  expect([turn.actionSave.question.dc, turn.attackSave.question.dc]).toEqual([10, 10]);
  await device.play(turn.actionSave.command);
  const acted = await device.answer(15);
  expect(acted.result.routine).toBe(true);
  expect(acted.turn.actionSave).toBeUndefined();
  expect(acted.turn.attackSave.question.dc).toBe(13);
  expect((await device.play(acted.turn.attackSave.command)).prompt.question.dc).toBe(13);

  await device.play({ do: "undo" });
  expect((await device.play({ do: "undo" })).turn.actionSave.question.dc).toBe(10);
});
