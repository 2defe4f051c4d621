import { Parser } from "htmlparser2";
import { checkNesting } from "../../input/limits";
import { BOLD, type Rich, UNBOLD } from "./rich";

const STRONG = /^(?:b|strong|h[1-6]|dt)$/;
const BLOCK = /^(?:p|div|br|hr|li|ul|ol|tr|table|caption|h[1-6]|dt|dd|blockquote|section)$/;
const UNSEEN = /^(?:script|style|template|title|iframe|noscript)$/;

/** Told of each tag. `take` hands over the words since it was last called. */
type Watcher = (
  tag: string,
  edge: "open" | "close",
  take: () => Rich,
  attributes: Record<string, string>,
) => void;

/** The words that a browser would show. Nothing is built, loaded or run. */
export function fromHtml(html: string, watch?: Watcher): Rich {
  if (!/<|&[#a-z]{2}|&#/i.test(html)) return html;
  let words = "";
  const depth = { all: 0, strong: 0, unseen: 0 };
  const take = (): Rich => {
    const taken = words;
    words = "";
    return taken;
  };
  const parser = new Parser({
    onopentag(tag: string, attributes: Record<string, string>): void {
      checkNesting(++depth.all, "The HTML");
      watch?.(tag, "open", take, attributes);
      if (BLOCK.test(tag)) words += "\n";
      if (UNSEEN.test(tag)) depth.unseen++;
      if (STRONG.test(tag) && depth.strong++ === 0) words += BOLD;
    },
    ontext(text: string): void {
      if (depth.unseen === 0) words += text;
    },
    onclosetag(tag: string): void {
      depth.all--;
      if (STRONG.test(tag) && --depth.strong === 0) words += UNBOLD;
      if (UNSEEN.test(tag)) depth.unseen--;
      if (BLOCK.test(tag)) words += "\n";
      if (tag === "td" || tag === "th") words += " ";
      watch?.(tag, "close", take, {});
    },
  });
  // A "<" that is never closed, as in "HP <half", would swallow the rest of the text.
  parser.end(html.replace(/<(?![^<>]*>|!--)/g, "&lt;"));
  return words;
}
