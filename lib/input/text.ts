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
