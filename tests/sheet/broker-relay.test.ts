import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ROLL_EVENT, relayRolls } from "../../lib/sheet/broker-relay";
import { hearRolls, listenForRolls } from "../../lib/sheet/hear-rolls";
import { rollMessage } from "../../scripts/practice/roll-message";

const save = (rollId, stage = "fulfilled") =>
  rollMessage(
    { action: "con", type: "save", dice: [{ sides: 20, faces: [9] }], modifier: 1 },
    { character: 901, rollId, stage },
  );

function startBroker() {
  const subscribers = [];
  window[Symbol.for("@dndbeyond/message-broker-lib")] = { subscribe: (each) => subscribers.push(each) };
  return subscribers;
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("window", {});
  vi.stubGlobal("document", new EventTarget());
  relayRolls();
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("nothing subscribes and no timer runs until it is asked to listen, and it subscribes only once", () => {
  const subscribers = startBroker();
  expect([subscribers.length, vi.getTimerCount()]).toEqual([0, 0]);
  listenForRolls();
  listenForRolls();
  expect([subscribers.length, vi.getTimerCount()]).toEqual([1, 0]);
});

test("it gives up on a missing broker after ten seconds, and looks again when asked", () => {
  listenForRolls();
  listenForRolls();
  expect(vi.getTimerCount()).toBe(1);
  vi.advanceTimersByTime(10_000);
  expect(vi.getTimerCount()).toBe(0);

  listenForRolls();
  vi.advanceTimersByTime(9000);
  const subscribers = startBroker();
  vi.advanceTimersByTime(250);
  expect([subscribers.length, vi.getTimerCount()]).toEqual([1, 0]);
});

test("a roll is heard when its dice land, junk and the rolls of others are passed over, and nothing is heard after the end", () => {
  const subscribers = startBroker();
  const [heard, ending] = [[], new AbortController()];
  hearRolls("901", ending.signal, (json) => heard.push(JSON.parse(json).data.rollId));
  listenForRolls();
  const circular = save("circular");
  circular.self = circular;
  const others = JSON.parse(JSON.stringify(save("other")).replaceAll("901", "77"));
  const long = { ...save("long"), padding: "x".repeat(50_000) };
  for (const message of [save("a", "deferred"), save("a"), null, 7, circular, long, save("b"), others])
    subscribers[0](message);
  for (const detail of ["{", undefined, save("object")])
    document.dispatchEvent(new CustomEvent(ROLL_EVENT, { detail }));
  ending.abort();
  subscribers[0](save("late"));
  expect(heard).toEqual(["a", "b"]);
});
