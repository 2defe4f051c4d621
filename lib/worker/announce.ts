/** What the table is told of one request. */
import type { TabletopPost } from "../chat/beyond20";
import { forDiscord, forTabletop, speakerName } from "../chat/chat";
import { eventStory, newsOf } from "../chat/story";
import { type Outbox, queued } from "../store/outbox";
import { type LoadedCharacter, nameIn } from "./loaded-character";

export function announce(
  before: LoadedCharacter,
  after: LoadedCharacter,
): { outbox: Outbox; tabletop: TabletopPost[] } {
  const { outbox, settings } = after;
  const news = (outbox.on || settings.beyond20 ? newsOf(before.game.log, after.game.log) : []).map(
    (entry) => ({
      event: entry.id,
      story: eventStory(nameIn(after), entry),
    }),
  );
  return {
    outbox: queued(
      outbox,
      news.map(({ event, story }) => ({ event, text: forDiscord(story) })),
    ),
    tabletop: settings.beyond20
      ? news.map(({ story }) => ({ name: speakerName(story), message: forTabletop(story) }))
      : [],
  };
}
