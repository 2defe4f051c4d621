import { signal } from "@preact/signals";
import { RESIZE_THROTTLE } from "../timing";

export type Layout = "desktop" | "tablet" | "mobile";

function layoutFor(width: number): Layout {
  if (width >= 1024) return "desktop";
  return width >= 768 ? "tablet" : "mobile";
}

export const layout = signal(layoutFor(innerWidth));

export function fitWindow(): void {
  layout.value = layoutFor(innerWidth);
}

let waiting = false;

export function followResize(): void {
  if (waiting) return;
  waiting = true;
  setTimeout(() => {
    waiting = false;
    fitWindow();
  }, RESIZE_THROTTLE);
}
