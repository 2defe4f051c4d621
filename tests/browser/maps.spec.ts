/** D&D Beyond Maps shows the sheet in a frame. */
import { Sheet } from "../../scripts/browser/sheet";
import { expect, test } from "./fixtures";
import { Player } from "./player";

for (const width of ["wide", "narrow"] as const) {
  test(`in a ${width} frame a hit ends in an injury, and the popup finds the character`, async ({
    device,
  }) => {
    const sheet = await new Sheet(await device.context.newPage()).openInMaps(width);
    const player = new Player(sheet.frame);
    await expect(player.foldedPanel).toBeInViewport({ ratio: 1 });
    await expect(sheet.page.locator("lingering-injuries")).toHaveCount(0);

    await sheet.sidebar.damage(14);
    await expect(player.prompt).toContainText("14 damage");
    await expect(player.prompt).toBeInViewport({ ratio: 1 });
    await player.enter("DC 13", 2);
    await player.enter("2d8", 9);
    await player.press("Done");

    // A hit on the map reloads the frame.
    await sheet.patchStored({ damageTaken: 20 });
    await sheet.reload();
    await player.openPanel();
    await expect(player.injury("Limp")).toBeVisible();
    await expect(player.panel).toBeInViewport({ ratio: 1 });
    await expect(sheet.frame.getByText("14 to 8").first()).toBeVisible();

    const popup = await device.openPage("popup.html");
    await expect(popup.getByRole("group", { name: "Maren Thistledown" })).toBeVisible();
  });
}
