import { tidy } from "../../input/text";
import { singleSpaced } from "../text";

/** Plain text in which only boldness survives, between these two marks, since it may show a row's name. */
export type Rich = string;
// Noncharacters: Unicode keeps them for a program's own use.
export const BOLD = "\ufdd0";
export const UNBOLD = "\ufdd1";

/** Anything but words with single spaces between them. Most cells have none, and each is asked for many times. */
const UNTIDY = /[^ -~¡-¬®-ſ‐-‧]|^ | $| {2}/;

export function plain(rich: Rich): string {
  if (!UNTIDY.test(rich)) return rich;
  return tidy(rich.replace(/[\ufdd0\ufdd1]/g, ""))
    .split("\n")
    .map((line) => singleSpaced(line).trim())
    .filter(Boolean)
    .join("\n");
}
