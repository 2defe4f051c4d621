import { tidy } from "../text";

/** Plain text in which only boldness survives, between these two marks, since it may show a row's name. */
export type Rich = string;
// Noncharacters: Unicode keeps them for a program's own use.
export const BOLD = "\ufdd0";
export const UNBOLD = "\ufdd1";

export function plain(rich: Rich): string {
  return tidy(rich.replace(/[\ufdd0\ufdd1]/g, ""))
    .split("\n")
    .map((line) => line.replace(/\s+/g, " ").trim())
    .filter(Boolean)
    .join("\n");
}
