import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { TOAST_TIME } from "../timing";

const toasts = signal<{ title: string; text: string }[]>([]);

export function toast(title: string, text: string): void {
  toasts.value = [...toasts.value, { title, text }];
  setTimeout(() => {
    toasts.value = toasts.value.slice(1);
  }, TOAST_TIME);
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
