import { FAILURE, SUCCESS } from "./phrases/steps";
import type { Span } from "./plain";

export interface Sentence extends Span {
  text: string;
  /** It stands under a label such as Remedy or Duration. */
  isCure: boolean;
}

/** What came of a save or a check belongs to the sentence that called for it. */
const BREAK = new RegExp(
  String.raw`[.!?;]+\)?(?: (?!${FAILURE}|${SUCCESS}|after \d+ success)|$)| \((?=dc \d+ \w+ (?:save|check))`,
  "g",
);
const CURE_LABEL =
  /^(?:remed(?:y|ies)|cure[sd]?|treatments?|heal(?:ing|s|ed)?|recover[sy]?|resol(?:ving|ution)|remov(?:al|ed)|ends?|fix|duration|lasts|time|(?:how |time )?to (?:heal|cure|fix|recover))(?: (?:by|with|time|method|required|needed))?(?::| -) ?/;

/** Of plain text. A label holds to the end of its line. */
export function sentencesIn(plain: string): Sentence[] {
  const sentences: Sentence[] = [];
  for (const { 0: line, index: offset } of plain.matchAll(/.+/g)) {
    let [from, isCure] = [0, false];
    for (const { 0: mark, index: to } of [...line.matchAll(BREAK), { 0: "", index: line.length }]) {
      const label = CURE_LABEL.exec(line.slice(from, to))?.[0] ?? "";
      isCure ||= label !== "";
      const start = from + label.length;
      if (start < to)
        sentences.push({ text: line.slice(start, to), start: offset + start, end: offset + to, isCure });
      from = to + mark.length;
    }
  }
  return sentences;
}
