import type { JSX } from "preact";
import type { Suggestion } from "../../../lib/import/suggest";

/** The author's words, with those that the suggestions came from marked. */
export function MarkedText({
  words,
  suggestions,
}: {
  words: string;
  suggestions: Suggestion[];
}): JSX.Element {
  const pieces: (JSX.Element | string)[] = [];
  let shown = 0;
  for (const { span, isLeftOver } of suggestions) {
    const start = Math.max(shown, span.start);
    if (span.end <= start) continue;
    pieces.push(
      words.slice(shown, start),
      <mark class={isLeftOver ? "left-over" : undefined}>{words.slice(start, span.end)}</mark>,
    );
    shown = span.end;
  }
  return (
    <span class="prose marked">
      {pieces}
      {words.slice(shown)}
    </span>
  );
}
