import type { Device } from "../../scripts/browser/device";
import { expect, test } from "./fixtures";

/** What the worker is asked from now on. */
async function listen(device: Device) {
  const asked = await (await device.worker()).evaluateHandle(() => {
    const methods: string[] = [];
    chrome.runtime.onMessage.addListener(({ method }) => void methods.push(method));
    return methods;
  });
  return () => asked.jsonValue();
}

test("typing readies the prompt, and the tab that wrote does not ask again", async ({
  device,
  sheet,
  ui,
}) => {
  await expect(ui.foldedPanel).toBeVisible();
  await sheet.page.waitForTimeout(500);
  const asked = await listen(device);
  await sheet.hpBox.getByTestId("hp-adjust-input").fill("14");
  await expect.poll(asked).toEqual(["previewRequest"]);
  await expect(ui.prompt).toBeHidden();

  await sheet.hpBox.getByRole("button", { name: "Damage" }).click();
  await ui.enterTotal(20);
  await expect(ui.prompt.getByRole("button", { name: "Done" })).toBeVisible();
  await sheet.page.waitForTimeout(500);
  expect(await asked()).toEqual(["previewRequest", "handleRequest", "handleRequest"]);
});

test("an amount that is typed and then healed opens no prompt", async ({ sheet, ui }) => {
  await sheet.damage(5);
  await sheet.heal(20);
  await expect.poll(() => sheet.hp()).toMatchObject({ current: 28 });
  await sheet.damage(2);
  await expect.poll(() => sheet.hp()).toMatchObject({ current: 26 });
  await expect(ui.prompt).toBeHidden();
});
