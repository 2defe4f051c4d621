/** A `class` attribute with the names that are on. */
export function classes(looks: Record<string, unknown>): string {
  return Object.keys(looks)
    .filter((look) => looks[look])
    .join(" ");
}
