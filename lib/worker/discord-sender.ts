/** Takes posts from the outboxes to Discord, one at a time. Play never waits for it. */
import { get } from "idb-keyval";
import browser from "webextension-polyfill";
import { type Delivery, post } from "../chat/discord";
import { DISCORD_PERMISSIONS } from "../chat/permissions";
import type { Webhook } from "../chat/webhook";
import { OUTBOX_PREFIX, outboxKey } from "../store/local-keys";
import type { LocalStore } from "../store/local-store";
import { changeOutbox, claimed, type Outbox, outgoing, postsIn, settled } from "../store/outbox";

/** Webhooks are in the extension's own IndexedDB: a script on the sheet can read `storage.local`, but not that. */
export const webhookKey = (character: string): string => `webhook:${character}`;

async function send(character: string, text: string, message?: string): Promise<Delivery> {
  const webhook = await get<Webhook>(webhookKey(character));
  if (webhook && (await browser.permissions.contains(DISCORD_PERMISSIONS)))
    return post(webhook, text, message);
  const why =
    "The browser has lost the webhook, or lacks your permission to post. Paste the URL again, under Tell the table.";
  return { is: "failed", dead: true, why };
}

export class DiscordSender {
  private readonly rounds = new Map<string, Promise<void>>();
  private readonly timers = new Map<string, ReturnType<typeof setTimeout>>();

  constructor(private readonly store: LocalStore) {}

  deliver(character: string): Promise<void> {
    const last = this.rounds.get(character) ?? Promise.resolve();
    const round = last.then(() => this.empty(character)).catch(console.error);
    this.rounds.set(character, round);
    return round;
  }

  async deliverAll(): Promise<void> {
    await Promise.all((await this.store.list(OUTBOX_PREFIX)).map((character) => this.deliver(character)));
  }

  private async empty(character: string): Promise<void> {
    const alarm = outboxKey(character);
    const change = (work: (outbox: Outbox) => Outbox): Promise<Outbox> =>
      changeOutbox(this.store, character, work);
    for (;;) {
      const outbox = await change((outbox) => claimed(outbox, Date.now()));
      if (outbox.posts.every(({ state }) => state === "held")) break;
      // It wakes the next worker if this one dies, or sleeps through a wait.
      await browser.alarms.create(alarm, { periodInMinutes: 0.5 });
      const [next] = postsIn(outbox, "sending");
      if (!next) return this.wait(character, outbox.notBefore);
      const { text, message } = outgoing(outbox, next);
      const delivery = await send(character, text, message);
      await change((outbox) => settled(outbox, delivery, Date.now()));
    }
    await browser.alarms.clear(alarm);
  }

  private wait(character: string, until = 0): void {
    clearTimeout(this.timers.get(character));
    this.timers.set(
      character,
      setTimeout(() => this.deliver(character), until - Date.now()),
    );
  }
}
