/** Words that look like a rule, and that no phrase took. */
import type { Occasion } from "../../rulesets/terms";
import type { Span } from "./plain";
import { blankOut } from "./sentence";
import type { Sentence } from "./sentences";
import { CONDITION } from "./terms";

const RULE_WORDS = new RegExp(
  String.raw`\b(?:(?:dis)?advantage|speed|movement|save|check|attacks|dc|hp|ac|(?:re)?actions?|cannot|must|can only|no longer|exhaustion|penalty|bonus|rolls?|(?:short|long) rests?|spells?|resistance|vulnerab\w+|darkvision|useless|nonfunctional|dies?|\d*d\d+|\d+ (?:\w+ )?damage|\d+ (?:ft|rounds?|minutes?|hours?|days?|weeks?)|half|halved|double|${CONDITION})\b`,
);
const OCCASION_WORDS: [Occasion, RegExp][] = [
  ["zero", /\b(?:death save|0 hp)/],
  ["turn", /\b(?:turn|(?:re)?actions?)\b/],
  ["attack", /\b(?:attacks|weapons?|shield|arm)\b/],
  ["move", /\b(?:speed|move|movement|walk|dash)\b/],
  ["check", /\b(?:check|save)\b/],
];

/** Where nothing was understood it is the whole sentence, and otherwise the stretches between what was. */
export function leftoversIn({ text, isCure }: Sentence, understood: Span[]): Span[] {
  if (understood.length === 0) return isCure || RULE_WORDS.test(text) ? [{ start: 0, end: text.length }] : [];
  return [...blankOut(text, understood).matchAll(/[\w+-][^#]*/g)].flatMap(({ 0: words, index }) => {
    const start = index + (/^(?:and|but|or) /.exec(words)?.[0].length ?? 0);
    const [stretch = ""] = text
      .slice(start, index + words.length)
      .split(
        /(?:,? (?:and|or|but|until)\b|[,.])(?: (?:you|your|it|have|has|an?|are|must|make|succeed|on)\b)* ?$/,
      );
    const isLeadIn = /^(?:you |it )?(?:must|cannot) ?\w* ?(?:on )?(?:an? )?$/.test(stretch);
    return RULE_WORDS.test(stretch) && !isLeadIn ? { start, end: start + stretch.trimEnd().length } : [];
  });
}

export function occasionOf(plain: string): Occasion {
  return OCCASION_WORDS.find(([, words]) => words.test(plain))?.[0] ?? "always";
}
