/** `npm run screenshot` takes the README's picture: a turn played from the strip. */
import { Device } from "./browser/device";
import { Ui } from "./browser/ui";

const device = await Device.launch();
try {
  const sheet = await device.openSheet();
  const { page, dice } = sheet;
  await page.setViewportSize({ width: 1440, height: 720 });
  const ui = new Ui(page);
  await ui.openPanel();
  for (const injury of ["Open Wound", "Broken Ribs", "Contusion"]) {
    await ui.panel.getByRole("button", { name: "Add injury" }).click();
    await ui.panel.getByRole("searchbox").fill(injury);
    await ui.panel.getByRole("button", { name: "Add", exact: true }).click();
    await ui.injury(injury).waitFor();
  }
  await ui.panel.getByRole("button", { name: "Fold" }).click();
  await sheet.damage(9);
  await ui.turnButton.click();
  await sheet.hpBox.getByText("18", { exact: true }).waitFor();
  await dice.roll(dice.attack("Scimitar"), [17]);
  await ui.rollStatus.getByText("17 and").waitFor();
  await page.screenshot({ path: "docs/screenshot.png", animations: "disabled" });
} finally {
  await device.close();
}
