/** One character open in one tab: the link to the worker, with the sheet on its other side. */
import { effect, signal } from "@preact/signals";
import { browser } from "wxt/browser";
import { hearSaves, postToTabletop } from "../chat/beyond20";
import { call } from "../protocol/call";
import type { PanelPlace } from "../protocol/sheet-api";
import { enterHp, showHpControls } from "../sheet/enter-hp";
import { marksCss } from "../sheet/marks";
import { type Leftover, type PageState, Watcher } from "../sheet/watcher";
import { CharacterLink, type Request } from "./character-link";

export class Session extends CharacterLink {
  readonly page = signal<PageState | undefined>(undefined);
  /** This tab shows other HP than were last reported, so it may enter nothing until it is reloaded. */
  readonly outOfDate = signal(false);
  readonly place = signal<PanelPlace>({ open: false, side: "right" });
  readonly watcher: Watcher;

  constructor(character: string, ended: AbortSignal, leftover?: Leftover) {
    super(character, ended);
    this.watcher = new Watcher(
      character,
      {
        onPage: (page) => {
          this.page.value = page;
          if (!browser.runtime?.id) this.orphaned.value = true;
        },
        onReading: (reading, commands) => {
          for (const command of commands.slice(0, -1)) void this.send({ command });
          void this.send({ reading, command: commands.at(-1) });
        },
        onDamageTyped: (reading, command) => this.expect({ reading, command }),
        knownMax: () => ({ last: this.view.peek()?.facts.maxHp, full: this.view.peek()?.fullMaxHp }),
      },
      ended,
      leftover,
    );
  }

  override start(): void {
    super.start();
    const marks = document.head.appendChild(document.createElement("style"));
    const stopMarking = effect(() => {
      const [view, page] = [this.view.value, this.page.value];
      const css = view && page && !page.readOnly ? marksCss(view) : "";
      if (css !== marks.textContent) marks.textContent = css;
    });
    this.ended.addEventListener("abort", () => {
      stopMarking();
      marks.remove();
    });
    hearSaves(this.character, this.ended, (ability, total) => {
      const view = this.view.peek();
      const question = view?.beyond20 ? view.prompt?.question : undefined;
      if (question?.ask === "roll" && question.test?.stat === ability)
        this.heardTotal.value = { question: question.key, total, source: `Beyond20 rolled ${total}.` };
    });
    void this.attempt(async () => {
      this.place.value = await call("panelPlace");
    });
    this.watcher.start();
  }

  override request(request: Request): Promise<void> {
    const { reporter } = this.watcher;
    const { hp: here } = reporter.told;
    return super.request(request, ({ view, tabletop }) => {
      // A newer reading of our own is on its way, and its reply will tell.
      if (here === reporter.told.hp) this.outOfDate.value = reporter.isOutOfDate(view.hp);
      for (const post of tabletop) postToTabletop(this.character, post);
    });
  }

  move(change: Partial<PanelPlace>): void {
    this.place.value = { ...this.place.value, ...change };
    void this.attempt(() => call("placePanel", this.place.value));
  }

  /** Makes the sheet show the actual HP. Says whether it does. */
  async enterPendingHp(): Promise<boolean> {
    const { watcher } = this;
    if (!watcher.box || !(await showHpControls(watcher.box))) return false;
    // The pane may have shown more, and another tab may have moved on.
    watcher.flush();
    await this.send({});
    const { figures, pending } = this.view.peek()?.hp ?? {};
    if (!figures || this.outOfDate.peek()) return false;
    const entered = !pending || (await watcher.quietly(() => enterHp(watcher, figures.actual)));
    await this.line;
    return entered;
  }
}
