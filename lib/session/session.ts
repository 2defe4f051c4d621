/** One character open in one tab: the sheet on one side, the worker on the other, and signals for the views. */
import { batch, effect, signal } from "@preact/signals";
import { nanoid } from "nanoid";
import browser from "webextension-polyfill";
import { hearSaves, postToTabletop } from "../chat/beyond20";
import { call, Orphaned } from "../protocol/call";
import type { CharacterRequest, Command } from "../protocol/request";
import type { PanelPlace } from "../protocol/sheet-api";
import type { View } from "../protocol/view";
import type { Offer } from "../rules/engine";
import { enterHp, showHpControls } from "../sheet/enter-hp";
import { marksCss } from "../sheet/marks";
import { type Leftover, type PageState, Watcher } from "../sheet/watcher";
import { concerns } from "../store/local-keys";

export type Request = Omit<CharacterRequest, "character" | "id">;

export class Session {
  readonly page = signal<PageState | undefined>(undefined);
  readonly view = signal<View | undefined>(undefined);
  readonly offers = signal<Offer[]>([]);
  /** This tab shows other HP than were last reported, so it may enter nothing until it is reloaded. */
  readonly outOfDate = signal(false);
  readonly place = signal<PanelPlace>({ open: false, side: "right" });
  readonly error = signal<string | undefined>(undefined);
  /** The extension was updated, and this tab needs a reload. */
  readonly orphaned = signal(false);
  /** A total from Beyond20, for the player to confirm. */
  readonly rolledOnSheet = signal<{ question: string; total: number } | undefined>(undefined);
  readonly watcher: Watcher;
  private line: Promise<unknown> = Promise.resolve();
  private refreshing = false;

  constructor(
    readonly character: string,
    readonly ended: AbortSignal,
    leftover?: Leftover,
  ) {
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
        knownMax: () => ({ last: this.view.peek()?.facts.maxHp, full: this.view.peek()?.fullMaxHp }),
      },
      ended,
      leftover,
    );
  }

  start(): void {
    const changed = (changes: object): void => {
      if (Object.keys(changes).some((key) => concerns(this.character, key))) this.refresh();
    };
    browser.storage.local.onChanged.addListener(changed);
    const marks = document.head.appendChild(document.createElement("style"));
    const stopMarking = effect(() => {
      const [view, page] = [this.view.value, this.page.value];
      const css = view && page && !page.readOnly ? marksCss(view) : "";
      if (css !== marks.textContent) marks.textContent = css;
    });
    this.ended.addEventListener("abort", () => {
      stopMarking();
      marks.remove();
      if (browser.runtime?.id) browser.storage.local.onChanged.removeListener(changed);
    });
    hearSaves(this.character, this.ended, (ability, total) => {
      const view = this.view.peek();
      const question = view?.beyond20 ? view.prompt?.question : undefined;
      if (question?.ask === "roll" && question.test?.stat === ability)
        this.rolledOnSheet.value = { question: question.key, total };
    });
    this.refresh();
    void this.attempt(async () => {
      this.place.value = await call("panelPlace");
    });
    this.watcher.start();
  }

  /** Requests go one at a time, so they arrive in the order they were made. Rejects if it is refused. */
  request(request: Request): Promise<void> {
    const sent = { ...request, character: this.character, id: nanoid(8) };
    const { reporter } = this.watcher;
    const { hp: here } = reporter.told;
    const done = this.line.then(async () => {
      const { view, offer, tabletop } = await call("handleRequest", sent);
      batch(() => {
        this.view.value = view;
        // A newer reading of our own is on its way, and its reply will tell.
        if (here === reporter.told.hp) this.outOfDate.value = reporter.isOutOfDate(view.hp);
        if (offer) this.offers.value = [...this.offers.value.filter(({ kind }) => kind !== "healing"), offer];
        if (request.command) this.error.value = undefined;
      });
      for (const post of tabletop) postToTabletop(this.character, post);
    });
    this.line = done.catch(() => {});
    return done;
  }

  /** Shows whatever goes wrong, and says whether all went well. */
  async attempt(work: () => Promise<unknown>): Promise<boolean> {
    try {
      await work();
      return true;
    } catch (error) {
      if (error instanceof Orphaned) this.orphaned.value = true;
      else this.error.value = error instanceof Error ? error.message : String(error);
      return false;
    }
  }

  send(request: Request): Promise<boolean> {
    return this.attempt(() => this.request(request));
  }

  play(command: Command): Promise<boolean> {
    return this.send({ command });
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

  /** However many changes arrive while requests are under way, one more look covers them. */
  private refresh(): void {
    if (this.refreshing) return;
    this.refreshing = true;
    void this.line.then(() => {
      this.refreshing = false;
      return this.send({});
    });
  }
}
