import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { handled } from "../markup";
import { loaded, settings } from "../store";
import { roll } from "./roll";

const SIDES = [20, 12, 10, 100, 8, 6, 4];

function Tray({ onRolled }: { onRolled: () => void }): VNode {
  const picked = useSignal<number[]>([]);
  const secret = useSignal(false);
  const countOf = (sides: number): number => picked.value.filter((each) => each === sides).length;
  const pick = (dice: number[]): ((event: Event) => void) =>
    handled(() => {
      picked.value = dice;
    });
  const audience = (name: "Everyone" | "Self"): VNode => (
    <button
      type="button"
      data-testid={`diceRollTo${name}Button`}
      aria-pressed={secret.value === (name === "Self")}
      onClick={handled(() => {
        secret.value = name === "Self";
      })}
    >
      {name}
    </button>
  );
  const submit = (): void => {
    const dice = SIDES.map((sides) => ({ sides, count: countOf(sides) })).filter(({ count }) => count);
    roll({ action: "custom", type: "roll", dice, modifier: 0, secret: secret.value });
    onRolled();
  };
  return (
    <div class="practice-tray practice-box">
      {SIDES.map((sides) => (
        <button
          type="button"
          data-testid={`d${sides}`}
          data-quantity={countOf(sides)}
          onClick={pick([...picked.value, sides])}
        >
          {countOf(sides) || ""}d{sides}
        </button>
      ))}
      <button type="button" data-testid="diceClearButton" onClick={pick([])}>
        Clear
      </button>
      {audience("Everyone")}
      {audience("Self")}
      <button
        type="button"
        data-testid="diceRollButton"
        disabled={picked.value.length === 0}
        onClick={handled(submit)}
      >
        Roll
      </button>
    </div>
  );
}

export function DiceButton(): VNode | null {
  const open = useSignal(false);
  const toggle = (): void => {
    open.value = !open.value;
  };
  if (!loaded.value || !settings.value.dice) return null;
  return (
    <>
      <button type="button" aria-expanded={open.value} onClick={handled(toggle)}>
        Dice
      </button>
      {open.value && <Tray onRolled={toggle} />}
    </>
  );
}
