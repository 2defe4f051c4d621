/** The ids of the parts of the page that an element is in, from the inside out. */
function partsAround(element: Element): string[] {
  const part = element.parentElement?.closest("[id][tabindex='-1']");
  return part ? [part.id, ...partsAround(part)] : [];
}

/**
 * When the control that has the focus goes, the nearest part of the page that is left takes it. Parts are found
 * by id, because a row that moves to another campaign is drawn anew.
 */
export function keepFocus(): void {
  let last: { control: Element; parts: string[] } | undefined;
  const heir = (): HTMLElement | null | undefined =>
    last && (!last.control.isConnected || last.control.matches(":disabled"))
      ? last.parts.map((id) => document.getElementById(id)).find(Boolean)
      : undefined;
  // A card or form that closes gives the focus back by itself, and has until the next frame to do so.
  const observer = new MutationObserver(() =>
    requestAnimationFrame(() => heir()?.focus({ preventScroll: true })),
  );
  document.addEventListener("focusin", ({ target }) => {
    if (!(target instanceof Element)) return;
    // But not to another character's row, where the next number typed would be damage.
    const row = heir()?.closest(".member");
    if (row && !row.contains(target) && target.matches(".member :not(.stack *)")) return;
    last = { control: target, parts: partsAround(target) };
    observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ["disabled"] });
  });
}
