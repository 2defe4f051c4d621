import { type Draft, tally } from "../draft";
import { readGrid } from "../grid/grid";
import { headingOf } from "../grid/outline";
import { type Section, withProse } from "../grid/prose";
import { checkTables } from "../limits";
import { markdownParts } from "./markdown";

/** Settings for a site or a note-taker. They are blanked, so that the lines below keep their numbers. */
const FRONT_MATTER = /^---\n\w+:.*\n(?:[^|<\n]*\n){0,50}?---\n/;

/** Markdown and HTML are one format here, since either may hold the other's tables and headings. */
export function page(text: string): Draft[] {
  const counted = tally();
  const sections: Section[] = [];
  const opening: string[] = [];
  let prose = opening;
  for (const part of markdownParts(text.replace(FRONT_MATTER, (block) => block.replace(/.+/g, "")))) {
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
