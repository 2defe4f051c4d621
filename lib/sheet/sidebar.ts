import type { SheetReading } from "../protocol/reading";
import { find, findByText, textOf, wholeNumber } from "./selectors";

/** The sidebar, if the heading of its pane matches. A hidden sidebar has no pane. */
export function paneNamed(heading: RegExp): HTMLElement | undefined {
  const sidebar = find("sidebar");
  return sidebar && heading.test(textOf(find("paneHeading", sidebar))) ? sidebar : undefined;
}

/** The character's own, as opposed to a creature's look-alike. */
export function hpPane(): HTMLElement | undefined {
  return paneNamed(/^HP Management/i);
}

/** As a click beside it does. One that the player has locked open stays. */
export function closeSidebar(): void {
  document.body.click();
}

/** The pane's max HP, and what they would be with no modifier or override. */
export function readMaxFields(): SheetReading["maxFields"] {
  const pane = hpPane();
  const max = pane && wholeNumber(textOf(find("max", pane)));
  const [modifier, override] = [/^Max HP Modifier/i, /^Override Max HP/i].map(
    (label) => pane && findByText(pane, "label", label)?.querySelector("input"),
  );
  // A field that is being typed in says nothing yet.
  if (max === undefined || !modifier || !override || override === document.activeElement) return undefined;
  const drawn = wholeNumber(textOf(find("baseMax", pane)).replace(/[()]/g, ""));
  if (drawn !== undefined) return { max, base: drawn, overridden: override.value !== "" };
  const base = max - Number(modifier.value);
  const isSound =
    !override.value && modifier !== document.activeElement && Number.isInteger(base) && base >= 0;
  return isSound ? { max, base } : undefined;
}
