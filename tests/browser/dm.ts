import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import type { Device } from "../../scripts/browser/device";
import { expect } from "./fixtures";

/** Plays the House rules page. */
export class Dm {
  constructor(readonly page: Page) {}

  static async at(device: Device) {
    return new Dm(await device.openPage("options.html#rules"));
  }

  press(name: string | RegExp, within: Locator | Page = this.page) {
    return within.getByRole("button", { name, exact: true }).click();
  }

  field(label: string, within: Locator | Page = this.page) {
    return within.getByLabel(label, { exact: true });
  }

  says(text: string | RegExp) {
    return expect(this.page.getByText(text).first()).toBeVisible();
  }

  row(name: string) {
    return this.page.getByRole("list", { name: "Rows" }).getByRole("button", { name }).first();
  }

  card(name: string) {
    return this.page.getByRole("region", { name, exact: true });
  }

  async toList() {
    await this.page.getByRole("link", { name: "House rules" }).click();
  }

  async paste(text: string) {
    await this.toList();
    await this.press("Import a table or a code");
    // A real paste: `fill` takes many seconds over 1,000 lines.
    await this.field("Paste a table or a code").selectText();
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.page.keyboard.press("ControlOrMeta+V");
  }

  async create(text: string) {
    await this.paste(text);
    await this.press("Create the ruleset");
    await this.says("Saved as revision 1");
  }

  /** The last of that name: a list, or one of its moments, steps, effects or cures. */
  part(name: string) {
    return this.page.getByRole("group", { name, exact: true }).last();
  }

  async add(noun: "effect" | "cure" | "moment" | "step", label: string, fields: Record<string, string> = {}) {
    const list = {
      effect: "Effects",
      cure: "Cures: any one ends it",
      moment: "When any of these happens",
      step: "Then, in this order",
    }[noun];
    const within = this.page.locator(".row-editor").getByRole("group", { name: list, exact: true }).first();
    await this.field(`New ${noun}`, within).last().selectOption({ label });
    await this.press(
      `Add ${noun}`,
      within
        .getByRole("button", { name: `Add ${noun}` })
        .last()
        .locator(".."),
    );
    await this.set(fields, this.part(label));
  }

  /** Types in each field, or chooses from it. */
  async set(fields: Record<string, string>, within: Locator | Page = this.page) {
    for (const [label, value] of Object.entries(fields)) {
      const control = this.field(label, within);
      const isSelect = await control.evaluate((element) => element.matches("select"));
      await (isSelect ? control.selectOption({ label: value }) : control.fill(value));
    }
  }

  offers(noun: string, within: Locator | Page = this.page) {
    return this.field(`New ${noun}`, within).first().locator("option:not([value=''])").allTextContents();
  }

  async save(revision: number) {
    await this.press("Save");
    await this.says(`Saved as revision ${revision}`);
  }

  /** The saved ruleset, as its file has it. */
  async file() {
    await this.press("Share");
    const download = this.page.waitForEvent("download");
    await this.press("Download a file");
    await this.press("Share");
    return JSON.parse(readFileSync(await (await download).path(), "utf8")).ruleset;
  }

  async code() {
    await this.press("Share");
    const code = await this.page.getByLabel("Code for revision").inputValue();
    await this.press("Share");
    return code;
  }
}
