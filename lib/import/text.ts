import { checkBytes, ImportError } from "./limits";

export const NOT_UTF8 =
  'This is not UTF-8 text. Save it as UTF-8 (in a spreadsheet, "CSV UTF-8"), or copy the table and paste it.';

export function decodeText(bytes: Uint8Array): string {
  checkBytes(bytes.length);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new ImportError(NOT_UTF8);
  }
}

/** One kind of line end and one kind of space, and nothing invisible. */
export function tidy(text: string): string {
  return text
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, "\n")
    .replace(/[^\P{Cc}\n\t]|[\u00ad\u200b\u2060\ufeff]/gu, "")
    .replace(/[^\P{Zs} ]/gu, " ");
}

/** Single spaces only. It leaves alone the ones that are already, which is many times quicker. */
export function singleSpaced(text: string): string {
  return text.replace(/\s{2,}|[^\S ]/g, " ");
}

/** At most `max` characters, cut at a word where one is near. */
export function shorten(text: string, max: number): string {
  if (text.length <= max) return text;
  const space = text.lastIndexOf(" ", max - 1);
  return `${text.slice(0, space > max / 2 ? space : max - 1).replace(/[\ud800-\udbff,;:]$/, "")}…`;
}

/** The user's words, as a message cites them. */
export function quote(text: string): string {
  return `"${shorten(text, 40)}"`;
}
