import { expect, test, vi } from "vitest";
import { serve } from "../../lib/worker/serve";
import { Device } from "../store/support/device";

test("a sheet is refused every method that is meant for the extension's own pages", async () => {
  const device = new Device("laptop");
  await device.add("limp");
  const before = device.local.peek();
  for (const method of [...Object.keys(device.page), "constructor", "toString"]) {
    const response = await serve(device.sheet, { method, args: ["1"] });
    expect(response).toEqual({ error: `"${method}" can't be asked from here.` });
  }
  expect(device.local.peek()).toEqual(before);
  expect(await serve(device.page, { method: "characters", args: [] })).toMatchObject({
    value: [{ id: "1" }],
  });
});

test("a bad request and a failed write come back as errors, change nothing, and block nothing", async () => {
  const device = new Device("laptop");
  const request = { character: "1", id: "x", command: { do: "days", count: 1 } };
  const ask = (args) => serve(device.sheet, { method: "handleRequest", args: [args] });
  expect(await ask({ ...request, command: { do: "days", count: 0 } })).toEqual({
    error: expect.stringContaining("whole number"),
  });
  vi.spyOn(console, "error").mockImplementationOnce(() => {});
  vi.spyOn(device.local, "set").mockRejectedValueOnce(new Error("Disk full"));
  expect(await ask(request)).toEqual({ error: expect.stringContaining("Disk full") });
  expect(device.local.peek()).toEqual({});
  expect(await ask(request)).toMatchObject({ value: { view: { day: 1 } } });
});
