import type { Frame, Locator, Page } from "@playwright/test";
import { dequal as same } from "dequal/lite";
import type { PracticeApi, Settings } from "../practice/api";
import { CAMPAIGN, type Character, DRUID } from "../practice/characters";
import { currentHp, maxHp } from "../practice/page/pool";
import { ORIGIN } from "../practice/serve";
import { Dice } from "./dice";
import { Sidebar } from "./sidebar";

export const VIEWPORTS = {
  desktop: { width: 1440, height: 900 },
  tablet: { width: 900, height: 1000 },
  phone: { width: 390, height: 800 },
};

export type Layout = keyof typeof VIEWPORTS;

const HP_BOX = ".ct-quick-info__health, .ct-status-summary-mobile";

/** Widths of the frame that holds the sheet in Maps. The real one's is not known. */
const FRAME_WIDTHS = { wide: 1100, narrow: 340 };

export interface OpenOptions {
  id?: number;
  layout?: Layout;
  /** Stored before the sheet loads, so that it loads this way. */
  character?: Partial<Character>;
  settings?: Partial<Settings>;
  /** In a new tab, where nothing has listened to the sheet's dice yet, and not in one left by an earlier test. */
  newTab?: boolean;
}

/** Runs in the page, and makes its changes as soon as the practice sheet can take them: before it draws. */
function storeFirst({ id, character = {}, settings = {} }: OpenOptions & { id: number }): void {
  if (window !== top) return;
  Object.defineProperty(window, "practice", {
    configurable: true,
    set(value: PracticeApi) {
      Object.defineProperty(window, "practice", { value });
      value.patchStored(id, character);
      value.configure(settings);
    },
  });
}

/** Plays the practice sheet as a user would. What happens in the sidebar is under `sidebar`, and its rolls under `dice`. */
export class Sheet {
  /** The HP box on desktop, or the HP summary on tablet and phone. */
  readonly hpBox: Locator;
  readonly diceButton: Locator;
  readonly toasts: Locator;
  /** Desktop only. */
  readonly conditionsBox: Locator;
  readonly sidebar: Sidebar;
  readonly dice: Dice;

  constructor(
    readonly page: Page,
    /** Where the sheet, and so the extension, is drawn. */
    readonly frame: Frame = page.mainFrame(),
  ) {
    this.hpBox = frame.locator(HP_BOX);
    this.diceButton = frame.locator(".dice-rolling-panel > button");
    this.toasts = frame.locator(".ct-notification__portal");
    this.conditionsBox = frame.locator(".ct-combat__statuses-group--conditions");
    this.sidebar = new Sidebar(frame, this.hpBox);
    this.dice = new Dice(frame);
  }

  async open(options: OpenOptions = {}): Promise<void> {
    await this.load(`/characters/${options.id ?? DRUID}`, options);
    await this.ready();
  }

  /** Opens a character from the list with no page load, which costs a fraction of one. */
  async openFromList({
    id = DRUID,
    layout = "desktop",
    character = {},
    settings = {},
  }: OpenOptions): Promise<void> {
    if (!same(this.page.viewportSize(), VIEWPORTS[layout]))
      await this.page.setViewportSize(VIEWPORTS[layout]);
    await this.frame.evaluate(
      ({ id, character, settings }) => {
        window.practice.patchStored(id, character);
        window.practice.configure(settings);
        window.practice.navigate(`/characters/${id}`);
      },
      { id, character, settings },
    );
    await this.ready();
  }

  /** Goes to the list, and forgets all that was done to the practice sheet. */
  startOver(): Promise<void> {
    return this.frame.evaluate(() => window.practice.startOver());
  }

  /** Takes this tab to the Maps page, and returns the sheet in its frame. */
  async openInMaps(width: keyof typeof FRAME_WIDTHS, options: OpenOptions = {}): Promise<Sheet> {
    const query = `character=${options.id ?? DRUID}&width=${FRAME_WIDTHS[width]}`;
    const attached = this.page.waitForEvent("frameattached");
    await this.load(`/games/${CAMPAIGN.id}?${query}`, options);
    const framed = new Sheet(this.page, await attached);
    await framed.ready();
    return framed;
  }

  /** In Maps only the frame reloads, as it does when HP are changed on the map. */
  async reload(): Promise<void> {
    await (this.frame.parentFrame() ? this.frame.goto(this.frame.url()) : this.page.reload());
    await this.ready();
  }

  /** Moves with no page load. */
  async goTo(place: number | "list" | "builder"): Promise<void> {
    const paths = { list: "", builder: `/${DRUID}/builder/class/manage` };
    const path = typeof place === "number" ? `/${place}` : paths[place];
    await this.frame.evaluate((to) => window.practice.navigate(to), `/characters${path}`);
    await (typeof place === "number" ? this.ready() : this.hpBox.waitFor({ state: "detached" }));
  }

  async resize(layout: Layout): Promise<void> {
    await this.page.setViewportSize(VIEWPORTS[layout]);
    await this.frame.locator(`.ct-character-sheet-${layout === "phone" ? "mobile" : layout}`).waitFor();
  }

  damage(amount: number): Promise<void> {
    return this.adjust("Damage", amount);
  }

  heal(amount: number): Promise<void> {
    return this.adjust("Heal", amount);
  }

  typeCurrent(value: number | "", commit: "Enter" | "Tab" = "Enter"): Promise<void> {
    return this.typeInline(/^Current hit points/, value, commit);
  }

  typeTemp(value: number | "", commit: "Enter" | "Tab" = "Enter"): Promise<void> {
    return this.typeInline(/^Temporary hit points/, value, commit);
  }

  /** The true numbers, whatever the layout shows. */
  async hp(): Promise<{ current: number; max: number; temp: number }> {
    const character = await this.character();
    return { current: currentHp(character), max: maxHp(character), temp: character.temp };
  }

  character(): Promise<Character> {
    return this.frame.evaluate(() => window.practice.character());
  }

  /** Changes the open character with no gesture, as another extension would. */
  patch(changes: Partial<Character>): Promise<void> {
    return this.frame.evaluate((to) => window.practice.patch(to), changes);
  }

  /** Changes what the next load will show, as the phone app would. */
  patchStored(changes: Partial<Character>, id: number = DRUID): Promise<void> {
    return this.frame.evaluate((to) => window.practice.patchStored(to.id, to.changes), { id, changes });
  }

  configure(changes: Partial<Settings>): Promise<void> {
    return this.frame.evaluate((to) => window.practice.configure(to), changes);
  }

  padTo(elements: number): Promise<void> {
    return this.frame.evaluate((count) => window.practice.padTo(count), elements);
  }

  private async load(path: string, { id = DRUID, layout, character, settings }: OpenOptions): Promise<void> {
    if (layout) await this.page.setViewportSize(VIEWPORTS[layout]);
    const script =
      (character || settings) && (await this.page.addInitScript(storeFirst, { id, character, settings }));
    await this.page.goto(ORIGIN + path);
    await script?.dispose();
  }

  /** Waits for the sheet, and for edit rights if they are coming. */
  private async ready(): Promise<void> {
    await this.frame.waitForFunction(
      (box) =>
        document.querySelector(box) &&
        (!window.practice.character().canEdit ||
          document.querySelector(".ddbc-character-tidbits--is-interactive")),
      HP_BOX,
      { polling: 20 },
    );
  }

  private async adjust(button: "Damage" | "Heal", amount: number): Promise<void> {
    await this.sidebar.close();
    await this.hpBox.getByTestId("hp-adjust-input").fill(String(amount));
    await this.hpBox.getByRole("button", { name: button, exact: true }).click();
  }

  /** Types key by key, so that every draft on the way reaches the page. */
  private async typeInline(label: RegExp, value: number | "", commit: string): Promise<void> {
    await this.sidebar.close();
    await this.hpBox.getByRole("button", { name: label }).click();
    const input = this.hpBox.getByRole("spinbutton", { name: label });
    await input.clear();
    await input.pressSequentially(String(value), { delay: 30 });
    await input.press(commit);
  }
}
