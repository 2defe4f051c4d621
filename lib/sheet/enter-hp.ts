/** Changes HP through the sheet's own controls, as the player would. */

import { type BoxReading, findNumbers } from "./read-hp";
import { find, findByText } from "./selectors";
import { hpPane } from "./sidebar";

export interface HpChange {
  hp: number;
  temp: number;
  toZero: boolean;
}

const STEP_MS = 25;
const STEPS = 40;

function pause(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, STEP_MS));
}

async function until<T>(check: () => T): Promise<T> {
  for (let step = 0; step < STEPS && !check(); step++) await pause();
  return check();
}

async function fill(input: HTMLInputElement, value: number): Promise<void> {
  input.value = String(value);
  input.dispatchEvent(new Event("input", { bubbles: true }));
  await pause();
}

async function typeInto(part: "current" | "temp", value: number, box: HTMLElement): Promise<void> {
  const button = findNumbers(box)[part];
  button?.click();
  const input = await until(() => find<HTMLInputElement>(`${part}Input`, (button ? box : hpPane()) ?? box));
  if (!input) return;
  await fill(input, value);
  for (const type of ["keydown", "keyup"])
    input.dispatchEvent(new KeyboardEvent(type, { key: "Enter", bubbles: true }));
  await pause();
  input.dispatchEvent(new FocusEvent("focusout", { bubbles: true }));
}

/** Says whether the sheet took it. */
export async function enterHp(box: HTMLElement, change: HpChange, read: () => BoxReading): Promise<boolean> {
  const amount = find<HTMLInputElement>("amount", box);
  if (!amount && !hpPane()) {
    // A click anywhere in the box opens the pane.
    findByText(box, "h1, div:not(:has(*))", /\S/)?.click();
    if (!(await until(hpPane))) return false;
  }
  const before = read();
  if (typeof before === "string" || before.current === undefined || before.temp === undefined) return false;
  const current = change.toZero
    ? 0
    : Math.max(0, Math.min(before.max ?? Infinity, before.current + change.hp));
  const temp = Math.max(0, before.temp + change.temp);
  const [hpLost, tempLost] = [before.current - current, before.temp - temp];

  // The Damage button takes temp HP first, which suits damage but not bleeding.
  const damage = hpLost + tempLost > 0 && tempLost === Math.min(before.temp, hpLost + tempLost);
  const healing = hpLost < 0 && tempLost === 0;
  const button = (damage || healing) && findByText(box, "button", damage ? /^Damage$/i : /^Heal$/i);
  if (amount && button) {
    await fill(amount, Math.abs(hpLost + tempLost));
    button.click();
  } else {
    if (tempLost) await typeInto("temp", temp, box);
    if (hpLost) await typeInto("current", current, box);
  }
  return until(() => {
    const now = read();
    return typeof now !== "string" && now.current === current && (current === 0 || now.temp === temp);
  });
}
