import type { Locator, Page } from "@playwright/test";
import { expect } from "./fixtures";

/** Plays the party page as a DM would. */
export class Dm {
  readonly plan: Locator;

  constructor(readonly page: Page) {
    this.plan = page.getByRole("region", { name: "For several at once" });
  }

  row(name: string): Locator {
    return this.page.getByRole("region", { name, exact: true });
  }

  button(name: string | RegExp, within: Locator | Page = this.page): Locator {
    return within.getByRole("button", { name, exact: true });
  }

  /** By keyboard, from the name field on. */
  async addMember(name: string, maxHp: number): Promise<void> {
    await this.page.keyboard.type(name);
    await this.page.keyboard.press("Tab");
    await this.page.keyboard.type(`${maxHp}\n`);
  }

  async damage(name: string, amount: number): Promise<void> {
    await this.row(name).getByLabel("Amount").fill(String(amount));
    await this.page.keyboard.press("Enter");
  }

  async enter(name: string, question: string, total: number): Promise<void> {
    await this.row(name)
      .getByRole("spinbutton", { name: new RegExp(`total.*${question}`) })
      .fill(String(total));
    await this.page.keyboard.press("Enter");
  }

  async handOut(name: string, injury: string): Promise<void> {
    await this.button("Add injury", this.row(name)).click();
    await this.row(name).getByRole("searchbox").fill(injury);
    await expect(this.row(name).getByRole("listbox")).toHaveValue(injury);
    await this.page.keyboard.press("Enter");
    await expect(this.row(name).getByRole("article", { name: injury })).toBeVisible();
  }

  injuries(name: string): Locator {
    return this.row(name).getByRole("article");
  }

  async apply(): Promise<void> {
    await this.button(/^Apply to/).dblclick();
    await expect(this.plan).toBeHidden();
  }
}
