export const controlId = (path: string): string => `at:${path}`;

function nearest(path: string): HTMLElement | null {
  const control = document.getElementById(controlId(path));
  return control || !path.includes(".") ? control : nearest(path.slice(0, path.lastIndexOf(".")));
}

/** Moves the focus to the control for a part of the ruleset, or to what holds it, once that is drawn. */
export function focusOn(path: string): void {
  requestAnimationFrame(() => nearest(path)?.focus());
}
