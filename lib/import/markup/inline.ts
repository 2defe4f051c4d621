import { Marked } from "marked";
import { IMPORT_LIMITS, ImportError } from "../limits";
import { quote } from "../text";
import { fromHtml } from "./html";
import type { Rich } from "./rich";
import { resolveTags } from "./tags";

const marked = new Marked({ gfm: false });
const MARKS = /[*_`]{1,3}|[[\\]/g;
const HTML = /<\/[a-z]|<(?:br|hr|p|b|i|li|img)\b|<[a-z][^<>=]*=[^<>]*>|<!--/i;

function markdownToHtml(line: string): string {
  const marks = line.match(MARKS)?.length ?? 0;
  if (marks === 0) return line;
  const limit = IMPORT_LIMITS.markdown;
  if (marks > limit.marks || line.length > limit.length) {
    throw new ImportError(
      `${quote(line)} has too much markup or nesting: the limit for a line of Markdown is 200 marks and 10,000 characters.`,
    );
  }
  // In "1d6*10" the star multiplies.
  const guarded = line.replace(/(?<=[\d)])\*(?=[\d(])/g, "\\*").replace(/\s+/g, " ");
  return marked.parseInline(guarded, { async: false });
}

/** Text as people type it, which may hold tags, Markdown or HTML. "<limb>" alone is not taken for HTML. */
export function fromTyped(source: string): Rich {
  if (!/[*_`[\\<&{~]/.test(source)) return source;
  const text = resolveTags(source).replaceAll("~~", "");
  const lines = (HTML.test(text) ? text : text.replaceAll("<", "&lt;")).split("\n");
  return fromHtml(lines.map(markdownToHtml).join("\n"));
}
