import { test as base, expect } from "@playwright/test";
import { Device } from "../../scripts/browser/device";
import type { LaunchOptions } from "../../scripts/browser/launch";
import { ReusableDevice } from "../../scripts/browser/reusable-device";
import type { OpenOptions, Sheet } from "../../scripts/browser/sheet";
import { Ui } from "../../scripts/browser/ui";

export { BARBARIAN, DRUID } from "../../scripts/practice/characters";
export { expect, Ui };

interface Fixtures {
  /** Option: the extension's folder, or `null` for none. By default, the build. */
  extension: LaunchOptions["extension"];
  /** Option: how `sheet` is opened. */
  opened: OpenOptions;
  /** Uncaught errors in any page. One still listed when the test ends fails it. */
  pageErrors: Error[];
  /** Starts a browser for this test alone. It is slow: for a first install, another folder or a kept profile. */
  newDevice: (options?: LaunchOptions) => Promise<Device>;
  /** A browser with nothing stored, which earlier tests may have used. */
  device: Device;
  /** A second one, with a profile of its own. */
  otherDevice: Device;
  sheet: Sheet;
  /** The extension's parts on `sheet`. For another tab: `new Ui(page)`. */
  ui: Ui;
}

interface WorkerFixtures {
  /** Wiped, and waiting for the next test. */
  idleDevices: Set<ReusableDevice>;
}

async function reusedDevice(
  { extension, pageErrors, idleDevices }: Fixtures & WorkerFixtures,
  use: (device: Device) => Promise<void>,
) {
  const reusable =
    [...idleDevices].find((idle) => idle.extension === extension) ?? (await ReusableDevice.launch(extension));
  idleDevices.delete(reusable);
  const { device } = reusable;
  device.context.on("weberror", (event) => pageErrors.push(event.error()));
  await use(device);
  await device.context.removeAllListeners("weberror");
  // After a failure Playwright starts a new worker, so there is nothing to wipe for.
  if (test.info().errors.length === 0 && (await reusable.wipe())) idleDevices.add(reusable);
  else await device.close();
}

export const test = base.extend<Fixtures, WorkerFixtures>({
  extension: [undefined, { option: true }],
  opened: [{}, { option: true }],

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  pageErrors: async ({}, use) => {
    const errors: Error[] = [];
    await use(errors);
    expect(errors, "uncaught page errors").toEqual([]);
  },

  idleDevices: [
    // biome-ignore lint/correctness/noEmptyPattern: as above.
    async ({}, use) => {
      const idle = new Set<ReusableDevice>();
      await use(idle);
      await Promise.all([...idle].map(({ device }) => device.close()));
    },
    { scope: "worker" },
  ],

  newDevice: async ({ extension, pageErrors }, use) => {
    const devices: Device[] = [];
    await use(async (options) => {
      const device = await Device.launch({ extension, ...options });
      device.context.on("weberror", (event) => pageErrors.push(event.error()));
      devices.push(device);
      return device;
    });
    await Promise.all(devices.map((device) => device.close()));
  },

  device: reusedDevice,
  otherDevice: reusedDevice,
  sheet: async ({ device, opened }, use) => use(await device.openSheet(opened)),
  ui: async ({ sheet }, use) => use(new Ui(sheet.page)),
});
