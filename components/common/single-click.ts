/** Controls on which a second click is never meant as a second act. */
const ACTS = "button, summary, a, label:has([type=checkbox], [type=radio], [type=file]), [type=checkbox]";

/**
 * The second click of a double click does nothing, whether it falls on the same button or on the card that
 * has taken its place. The browser counts the clicks, so no single click or key is ever held up.
 */
export function ignoreRepeatClicks(root: Node): void {
  const ignore = (event: Event): void => {
    const isRepeat = event instanceof MouseEvent && event.detail > 1;
    if (!isRepeat || !(event.target instanceof Element) || !event.target.closest(ACTS)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  // The press too, or it would take the focus from the next card's field.
  for (const type of ["mousedown", "click"]) root.addEventListener(type, ignore, { capture: true });
}
