import fc from "fast-check";
import { expect, test } from "vitest";
import { forClipboard, forDiscord, forTabletop } from "../../lib/chat/chat";

const story = { who: "Maren", title: "14 damage", lines: ["Great wound", "Injury: Limp."] };
const hostile = (text: string) => ({ who: text, title: text, lines: [text, text] });

test("each chat gets the story in its own dress, and an undone one says so", () => {
  const undone = { ...story, undone: true };
  expect(forClipboard(story)).toBe("Maren: 14 damage\n• Great wound\n• Injury: Limp.");
  expect(forClipboard(undone)).toMatch(/^Maren: 14 damage \(undone\)\n/);
  expect(forDiscord(story)).toBe("**Maren: 14 damage**\n• Great wound\n• Injury: Limp.");
  expect(forDiscord(undone)).toBe("**Undone:** ~~Maren: 14 damage~~\n• ~~Great wound~~\n• ~~Injury: Limp.~~");
  expect(forTabletop(undone)).toBe("Undone: Maren: 14 damage • Great wound • Injury: Limp.");
});

test("a link, a mention and a second line stay text in Discord", () => {
  expect(forDiscord({ ...story, lines: ["[x](https://a.b) <@1>\n# big"] })).toBe(
    "**Maren: 14 damage**\n• \\[x\\](https\\://a.b) \\<\\@1\\> \\# big",
  );
});

test("a long story keeps its ending", () => {
  const lines = [...Array(30).keys()].map((line) => `${line} ${"x".repeat(500)}`);
  expect(forDiscord({ ...story, lines })).toMatch(/^\*\*Maren: 14 damage\*\*\n• …\n• 22 [\s\S]*• 29 x+…$/);
});

test("no text can set anything off, or run past a limit", () => {
  const unit = fc.constantFrom(..."/!@#*_~`|<>&[]{}\\%?: \n\ra🦴", "everyone", "[[1d20]]");
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 600, size: "max" }), (text) => {
      const [discord, tabletop] = [forDiscord(hostile(text)), forTabletop(hostile(text))];
      expect(discord.replace(/\\./g, "")).toMatch(
        /^\*\*[^\\*_~`|<>[\]@#\n]*\*\*(\n• [^\\*_~`|<>[\]@#\n]*)*$/,
      );
      expect(discord.length).toBeLessThanOrEqual(2000);
      expect(tabletop.length).toBeLessThanOrEqual(1000);
      expect(tabletop).not.toMatch(/[\r\n]/);
      for (const plain of [tabletop, forClipboard(hostile(text))]) {
        expect(plain).not.toMatch(/^[/!]|[<>&[\]{}@#*`]/m);
        expect(plain.isWellFormed()).toBe(true);
      }
    }),
    { seed: 7 },
  );
});
