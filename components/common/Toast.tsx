import type { ComponentChildren, JSX } from "preact";
import { IconButton } from "./Button";

interface ToastProps {
  label: string;
  text: string;
  onClose?: () => unknown;
  children?: ComponentChildren;
}

/** A line with a button or two. It never takes the focus. */
export function Toast({ label, text, onClose, children }: ToastProps): JSX.Element {
  return (
    <section class="toast" aria-label={label}>
      <p>{text}</p>
      {children}
      {onClose && <IconButton icon="close" label="Dismiss" onClick={onClose} />}
    </section>
  );
}
