import { expect, test } from "vitest";
import { simulate, underClock } from "./simulation/simulate";

// `.ci/run` goes on to seed 1,000.
test("three devices converge, losing and resurrecting nothing, in 100 runs", async () => {
  for (let seed = 1; seed <= 100; seed++) await simulate(seed);
});

test.each([() => Date.now(), () => new Date(), () => performance.now()])(
  "the simulation fails code that reads a clock: %s",
  async (look) => {
    await expect(underClock(() => 0, look)).rejects.toThrow("read a clock");
  },
);
