import { expect, test } from "vitest";
import { draftOneOff } from "../../lib/worker/one-off";
import { Device } from "../store/support/device";

const TWISTED = { name: "Twisted knee", text: "speed halved until a long rest", declined: [] };

async function afterRest(oneOff) {
  const device = new Device("dm");
  await device.request({ reading: { facts: { speed: 30 } } });
  const { speed } = await device.play({ do: "addOneOff", rule: (await draftOneOff(oneOff)).rule });
  await device.play({ do: "rest", rest: "long" });
  return [speed?.to, await device.injuries()];
}

test("a one-off does what its words say, and ends as they say", async () => {
  expect(await afterRest(TWISTED)).toEqual([15, []]);
});

test("a suggestion that is unticked does nothing", async () => {
  const { suggestions } = await draftOneOff(TWISTED);
  const declined = suggestions.filter((says) => says.includes("long rest"));
  expect(await afterRest({ ...TWISTED, declined })).toEqual([15, ["Twisted knee"]]);
});
