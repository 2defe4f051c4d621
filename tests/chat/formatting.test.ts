import fc from "fast-check";
import { expect, test } from "vitest";
import { forClipboard, forDiscord, forTabletop, markedLate } from "../../lib/chat/formatting";

const story = { who: "Maren", title: "14 damage", lines: ["Great wound", "Injury: Limp."] };
const hostile = (text: string) => ({ who: text, title: text, lines: [text, text] });

test("each chat gets the story in its own format, and an undone one says so", () => {
  const undone = { ...story, undone: true };
  expect(forClipboard(story)).toBe("Maren: 14 damage\n• Great wound\n• Injury: Limp.");
  expect(forClipboard(undone)).toMatch(/^Maren: 14 damage \(undone\)\n/);
  expect(forDiscord(story)).toBe("**Maren: 14 damage**\n• Great wound\n• Injury: Limp.");
  expect(forDiscord(undone)).toBe("**Undone:** ~~Maren: 14 damage~~\n• ~~Great wound~~\n• ~~Injury: Limp.~~");
  expect(forTabletop(undone).message).toBe("Undone: Maren: 14 damage • Great wound • Injury: Limp.");
});

test("a link, a mention and a second line stay text in Discord", () => {
  expect(forDiscord({ ...story, lines: ["[x](https://a.b) <@1>\n# big"] })).toBe(
    "**Maren: 14 damage**\n• \\[x\\](https\\://a.b) \\<\\@1\\> \\# big",
  );
});

test("a rule is posted whole while the post has room", () => {
  const rule = `Injury: ${"It aches. ".repeat(40)}Rest ends it.`;
  const told = { ...story, lines: [rule] };
  for (const post of [forClipboard(told), forDiscord(told), forTabletop(told).message])
    expect(post).toContain(rule);
});

test("past the limit only the longest line is cut, and only as far as it must be", () => {
  const told = { ...story, lines: ["Great wound", "x".repeat(4000), "It lasts 3 days"] };
  expect(forTabletop(told).message).toMatch(/^Maren: 14 damage • Great wound • x+… • It lasts 3 days$/);
  expect(forTabletop(told).message).toHaveLength(1000);
  expect(forDiscord(told)).toMatch(/Great wound\n• x{1800,}…\n• It lasts 3 days$/);
  expect(markedLate(forDiscord(told), 1_000_000_000)).toContain(forDiscord(told));
  expect(forClipboard(told)).toContain(told.lines[1]);
});

test("a full post from format 1 makes room to say that it is late", () => {
  const full = ["**Maren: 14 damage**", ...[..."abcdefgh"].map((letter) => letter.repeat(244))].join("\n• ");
  expect(markedLate(full, undefined)).toMatch(
    /^\*Posted late: this happened earlier\.\*\n.*\n• …\n• b[^a]*h$/,
  );
});

test.each([
  ["Bleeds for 1d4*2 rounds, in D&D & beyond", "Bleeds for 1d4*2 rounds, in D&D & beyond"],
  ["HP < 5 or > 9 [left arm], ~10 ft, and/or worse!", "HP < 5 or > 9 [left arm], ~10 ft, and/or worse!"],
  ["1d4*2 days, then (1d6) * 10", "1d4×2 days, then (1d6) × 10"],
  ["*so* ||hidden|| `code`", "＊so＊ ｜｜hidden｜｜ ｀code｀"],
  ["[[1d20]] [x](y) @{a} #macro @here", "［［1d20］］ [x］(y) ＠｛a｝ ＃macro ＠here"],
  ["<b>&#91;&lbrack;", "＜b>＆＃91;＆lbrack;"],
  ["[\u202e[1d4]\u2066] pmiL\u202c", "［［1d4］］ pmiL"],
])("Copy and the tabletop change only what is live in %s", (line, expected) => {
  expect(forClipboard({ ...story, lines: [line] })).toBe(`Maren: 14 damage\n• ${expected}`);
  expect(forTabletop({ ...story, lines: [line] }).message).toBe(`Maren: 14 damage • ${expected}`);
});

test("a long story keeps its ending", () => {
  const lines = [...Array(30).keys()].map((line) => `${line} ${"x".repeat(500)}`);
  expect(forDiscord({ ...story, lines })).toMatch(/^\*\*Maren: 14 damage\*\*\n• …\n• 23 [\s\S]*• 29 x+…$/);
});

test("no text can set anything off, or run past a limit", () => {
  const unit = fc.constantFrom(
    ..."/!@#*_~`|<>&[]{}\\%?: \n\ra🦴",
    "everyone",
    "[[1d20]]",
    ..."1(;\u202e\u2067",
  );
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 600, size: "max" }), (text) => {
      const [discord, tabletop] = [forDiscord(hostile(text)), forTabletop(hostile(text)).message];
      expect(discord.replace(/\\./g, "")).toMatch(
        /^\*\*[^\\*_~`|<>[\]@#\n]*\*\*(\n• [^\\*_~`|<>[\]@#\n]*)*$/,
      );
      expect(discord + tabletop + forTabletop(hostile(text)).name).not.toMatch(/[\u202e\u2067]/);
      expect(markedLate(discord, 365).length).toBeLessThanOrEqual(2000);
      expect(tabletop.length).toBeLessThanOrEqual(1000);
      expect(tabletop).not.toMatch(/[\r\n]/);
      for (const plain of [tabletop, forClipboard(hostile(text))]) {
        expect(plain).not.toMatch(/^[/!>#]|<[a-z/!?@#:]|&(#|\w+;)|\[\[|\]\(|[{}]|[@#]\S/m);
        expect(plain).not.toMatch(/([*_~`|]).*\1/s);
        expect(plain.isWellFormed()).toBe(true);
      }
    }),
    { seed: 7 },
  );
});
