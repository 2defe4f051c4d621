/** What a click or key on the sheet is about to do. Heard in the capture phase, before the sheet acts. */
import { find, SELECTORS, textOf, wholeNumber } from "./selectors";
import { hpPane, paneNamed } from "./sidebar";

export type Gesture =
  /** The amount is taken now, because the sheet clears it, and never shows what ran past 0. */
  | { kind: "damage"; amount: number; from: "box" | "pane" | "creature" }
  /** So is this, since the sheet stops at its max. Healing from a creature's pane has none. */
  | { kind: "heal"; amount?: number }
  | { kind: "typed"; field: "current" | "temp" | "max" }
  | { kind: "rest"; rest: "short" | "long" };

function amountIn(input?: HTMLInputElement): number {
  return wholeNumber(String(Math.trunc(Number(input?.value)))) ?? 0;
}

/** A creature's pane looks the same, and in a 2024 Wild Shape it changes the character's own HP. */
function applied(sidebar: Element): Gesture {
  const amount = amountIn(find("paneDamage", sidebar));
  if (amount > 0) return { kind: "damage", amount, from: hpPane() ? "pane" : "creature" };
  return { kind: "heal", amount: hpPane() && amountIn(find("paneHealing", sidebar)) };
}

function clicked(button: Element, box?: HTMLElement): Gesture | undefined {
  const label = textOf(button);
  const sidebar = button.closest(SELECTORS.sidebar);
  if (button.closest(SELECTORS.armedRest) && button.closest(SELECTORS.restPane)) {
    const long = paneNamed(/Long Rest/i) ?? (!paneNamed(/Short Rest/i) && /Long Rest/i.test(label));
    return { kind: "rest", rest: long ? "long" : "short" };
  }
  if (sidebar) return /^Apply( Changes)?$/i.test(label) ? applied(sidebar) : undefined;
  if (!box?.contains(button)) return undefined;
  const amount = amountIn(find("amount", box));
  if (/^Heal$/i.test(label)) return { kind: "heal", amount };
  return /^Damage$/i.test(label) && amount > 0 ? { kind: "damage", amount, from: "box" } : undefined;
}

function committed(input: Element): Gesture | undefined {
  if (input.matches(SELECTORS.currentInput)) return { kind: "typed", field: "current" };
  if (input.matches(SELECTORS.tempInput)) return { kind: "typed", field: "temp" };
  return /Max HP/i.test(textOf(input.closest("label"))) ? { kind: "typed", field: "max" } : undefined;
}

/** The amount in the field that is being typed in, if damage is entered there. */
export function damageTyped({ target }: Event): number {
  const isField =
    target instanceof HTMLInputElement && target.matches(`${SELECTORS.amount}, ${SELECTORS.paneDamage}`);
  return isField ? amountIn(target) : 0;
}

export const GESTURE_EVENTS = ["click", "keydown", "keyup", "focusout"] as const;

export function gestureOf(event: Event, box?: HTMLElement): Gesture | undefined {
  const { target, type } = event;
  if (!(target instanceof Element)) return undefined;
  if (type === "click") {
    const button = target.closest('button, [role="button"]');
    return button ? clicked(button, box) : undefined;
  }
  if (!target.matches("input") || (event instanceof KeyboardEvent && event.key !== "Enter")) return undefined;
  const sidebar = target.closest(SELECTORS.sidebar);
  const applies = type === "keyup" && target.matches(`${SELECTORS.paneDamage}, ${SELECTORS.paneHealing}`);
  return sidebar && applies ? applied(sidebar) : committed(target);
}
