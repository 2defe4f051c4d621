import { find, findByText, textOf } from "./selectors";

/** The sidebar, if the heading of its pane matches. A hidden sidebar has no pane. */
export function paneNamed(heading: RegExp): HTMLElement | undefined {
  const sidebar = find("sidebar");
  return sidebar && heading.test(textOf(find("paneHeading", sidebar))) ? sidebar : undefined;
}

/** The character's own, as opposed to a creature's look-alike. */
export function hpPane(): HTMLElement | undefined {
  return paneNamed(/^HP Management/i);
}

export function readMaxModifier(): number | undefined {
  const pane = hpPane();
  const field = (label: RegExp): string | undefined =>
    pane && findByText(pane, "label", label)?.querySelector("input")?.value;
  const modifier = field(/^Max HP Modifier/i);
  // An override replaces the whole sum, modifier and all.
  if (modifier === undefined || field(/^Override Max HP/i)) return undefined;
  return Number.isInteger(Number(modifier)) ? Number(modifier) : undefined;
}
