import { type Draft, tally } from "../draft";
import { readGrid } from "../grid/grid";
import { headingOf } from "../grid/outline";
import { type Section, withProse } from "../grid/prose";
import { checkTables } from "../limits";
import { markdownParts } from "./markdown";

/** Markdown and HTML are one format here, since either may hold the other's tables and headings. */
export function page(text: string): Draft[] {
  const counted = tally();
  const sections: Section[] = [];
  const opening: string[] = [];
  let prose = opening;
  for (const part of markdownParts(text)) {
    if (typeof part === "string") {
      prose.push(part);
      continue;
    }
    const { title, intro } = headingOf(prose);
    prose = [];
    const drafts = counted(readGrid({ ...part, title: part.title || title, intro }));
    checkTables(sections.push({ drafts, below: prose }));
  }
  return withProse(opening, sections);
}
