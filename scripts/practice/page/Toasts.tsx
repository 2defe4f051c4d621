import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { TOAST_TIME } from "../timing";

const toasts = signal<{ title: string; text: string }[]>([]);

export function toast(title: string, text: string): void {
  const shown = { title, text };
  toasts.value = [...toasts.value, shown];
  setTimeout(() => {
    toasts.value = toasts.value.filter((other) => other !== shown);
  }, TOAST_TIME);
}

export function clearToasts(): void {
  toasts.value = [];
}

export function Toasts(): VNode {
  return (
    <div role="status">
      {toasts.value.map(({ title, text }) => (
        <div class="practice-toast">
          <strong>{title}</strong>
          <span>{text}</span>
        </div>
      ))}
    </div>
  );
}
