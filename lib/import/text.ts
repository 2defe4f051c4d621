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
