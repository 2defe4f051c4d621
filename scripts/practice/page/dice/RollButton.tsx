// biome-ignore-all lint/a11y/useAriaPropsSupportedByRole: the markup has to match the real sheet's.
import type { ComponentChildren, VNode } from "preact";
import type { Roll } from "../../roll-message";
import { cssModule, handled } from "../markup";
import { settings } from "../store";
import { menu } from "./RollMenu";
import { d20, type RollRequest, roll } from "./roll";

const css = cssModule("d1c-e");

/** A click rolls flat, and a right click opens the menu. With dice off there is only the content. */
export function RollButton({ rolls, children }: { rolls: RollRequest; children: ComponentChildren }): VNode {
  if (!settings.value.dice) return <>{children}</>;
  const openMenu = (event: MouseEvent): void => {
    event.preventDefault();
    menu.value = { request: rolls, x: event.clientX, y: event.clientY };
  };
  return (
    <button
      type="button"
      class="integrated-dice__container"
      aria-haspopup="menu"
      onClick={handled(() => roll(rolls))}
      onContextMenu={openMenu}
    >
      {children}
    </button>
  );
}

/** A signed number that rolls a d20. */
export function Modifier({ value, action, type }: { value: number } & Pick<Roll, "action" | "type">): VNode {
  return (
    <RollButton rolls={d20(action, type, value)}>
      <span class={css("numberDisplay", "signed")}>
        <span class={css("sign")} aria-label={value < 0 ? "minus" : "plus"}>
          {value < 0 ? "-" : "+"}
        </span>
        <span>{Math.abs(value)}</span>
      </span>
    </RollButton>
  );
}
