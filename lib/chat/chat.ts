/** A story as each chat takes it. Names and imported text must set off nothing in any of them. */
import type { Story } from "./story";

const DISCORD_LENGTH = 2000;
/** Beyond20 may pass the message on to Discord, inside one of its own. */
const TABLETOP_LENGTH = 1000;
const NAME_LENGTH = 80;
const LINE_LENGTH = 240;

/** One line, cut between characters and never through one. */
function clip(text: string, length: number): string {
  const letters = [...text.replace(/[\s\p{Cc}]+/gu, " ").trim()];
  return letters.length > length ? `${letters.slice(0, length - 1).join("")}…` : letters.join("");
}

/** Roll20 has no escape that holds everywhere, so these give way to their full-width look-alikes. */
function defuse(text: string): string {
  return text.replace(/[<>&[\]{}@#*_`~|\\]|^[/!]/g, (mark) =>
    String.fromCharCode(mark.charCodeAt(0) + 0xfee0),
  );
}

/** A colon with no space after it could start a link or an emoji. */
function escapeMarkdown(text: string): string {
  return text.replace(/[\\*_~`|<>[\]@#]|:(?=\S)/g, "\\$&");
}

type Layout = (heading: string, lines: string[]) => string;

/** Past the limit the earliest lines go, since an event ends in what matters. */
function write(story: Story, safe: (text: string) => string, layout: Layout, limit = Infinity): string {
  const heading = safe(`${clip(story.who, NAME_LENGTH)}: ${clip(story.title, NAME_LENGTH)}`);
  const lines = story.lines.map((line) => safe(clip(line, LINE_LENGTH)));
  let text = layout(heading, lines);
  while (text.length > limit && lines.shift() !== undefined) text = layout(heading, ["…", ...lines]);
  return text;
}

export function forClipboard(story: Story): string {
  return write(story, defuse, (heading, lines) =>
    [story.undone ? `${heading} (undone)` : heading, ...lines].join("\n• "),
  );
}

export function forDiscord(story: Story): string {
  const layout: Layout = (heading, lines) =>
    story.undone
      ? [`**Undone:** ~~${heading}~~`, ...lines.map((line) => `~~${line}~~`)].join("\n• ")
      : [`**${heading}**`, ...lines].join("\n• ");
  return write(story, escapeMarkdown, layout, DISCORD_LENGTH);
}

/** One line: Roll20 would read each line as a command of its own, and Foundry takes HTML. */
export function forTabletop(story: Story): string {
  const layout: Layout = (heading, lines) =>
    [story.undone ? `Undone: ${heading}` : heading, ...lines].join(" • ");
  return write(story, defuse, layout, TABLETOP_LENGTH);
}

export function speakerName({ who }: Story): string {
  return defuse(clip(who, NAME_LENGTH));
}
