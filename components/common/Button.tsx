import type { ComponentChildren, JSX } from "preact";
import { Icon, type IconName } from "./Icon";

interface ButtonProps {
  look?: "primary" | "quiet" | "chip" | "tool";
  icon?: IconName;
  /** Without it, the button submits its form. */
  onClick?: (click: MouseEvent) => unknown;
  pressed?: boolean;
  disabled?: boolean;
  title?: string;
  /** Takes the focus when its card or form opens. */
  first?: boolean;
  children: ComponentChildren;
}

export function Button({ look, icon, pressed, first, children, ...rest }: ButtonProps): JSX.Element {
  return (
    <button
      type={rest.onClick ? "button" : "submit"}
      class={look}
      aria-pressed={pressed}
      data-first={first}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function IconButton({
  icon,
  label,
  onClick,
}: {
  icon: IconName;
  label: string;
  onClick: () => unknown;
}): JSX.Element {
  return (
    <button type="button" class="quiet square" aria-label={label} title={label} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}
