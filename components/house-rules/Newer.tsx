import type { JSX } from "preact";
import { warnOf } from "../../lib/import/warnings";

const MOST_LISTED = 10;

/** What a newer version wrote and this one can't play, as text. */
export function Newer({ list }: { list: string[] }): JSX.Element | null {
  const [note] = warnOf(
    [...new Set(list)].map((text) => `“${text}”`),
    MOST_LISTED,
    (all) => `From a newer version: ${all}.`,
  );
  if (!note) return null;
  return <p class="aside">{note} It is kept as it is. Play it by hand: an update will automate it.</p>;
}
