// biome-ignore-all lint/a11y/noStaticElementInteractions: the markup has to match the real sheet's.
// biome-ignore-all lint/a11y/useKeyWithClickEvents: the markup has to match the real sheet's.
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { HpSummary } from "./HpSummary";
import { BoxBackground, cssModule, handled, opens } from "./markup";
import { adjusted, amountOf, currentHp } from "./pool";
import { canEdit, character, hpBoxKey, patch } from "./store";

const box = cssModule("b0x-A");
const adjuster = cssModule("Adj+7");
const death = cssModule("zer0Q");

function Adjuster(): VNode {
  const amount = useSignal("");
  const button = (label: "Heal" | "Damage", sign: number): VNode => (
    <button
      type="button"
      class={adjuster("button", label.toLowerCase())}
      aria-disabled={!canEdit()}
      disabled={!canEdit()}
      onClick={handled(() => {
        patch(adjusted(character(), sign * amountOf(amount.value)));
        amount.value = "";
      })}
    >
      {label}
    </button>
  );
  // The wheel changes the amount through state alone, with no input event.
  const spin = (event: WheelEvent): void => {
    event.preventDefault();
    if (canEdit()) amount.value = String(Math.max(0, amountOf(amount.value) - Math.sign(event.deltaY)));
  };
  return (
    <div class={adjuster("container")}>
      {button("Heal", 1)}
      <input
        class={adjuster("input")}
        type="number"
        data-testid="hp-adjust-input"
        aria-label="Hit Points Adjustment"
        min={0}
        max={1000000000}
        readOnly={!canEdit()}
        value={amount.value}
        onClick={handled()}
        onWheel={spin}
        onInput={(event) => {
          amount.value = event.currentTarget.value;
        }}
      />
      {button("Damage", -1)}
    </div>
  );
}

function DeathSaveMarks(): VNode {
  const { failures, successes } = character().deathSaves;
  const group = (label: string, kind: string, count: number): VNode => (
    <div class={death("group")}>
      <h2 class={death("label")}>{label}</h2>
      <span class={death("marks")}>
        {[1, 2, 3].map((mark) => (
          <span class={death("mark", mark <= count ? `activeMark-${kind}` : "inactiveMark")} />
        ))}
      </span>
    </div>
  );
  return (
    <div class={death("markGroupsContainer")}>
      {group("Failure", "fail", failures)}
      {group("Success", "success", successes)}
    </div>
  );
}

/** Each state has its own key, so that moving between them mounts new nodes. */
function content(): VNode {
  if (character().exhaustion >= 6) {
    return (
      <div key="exhausted" class={death("container")}>
        <div class={death("exhaustion")}>
          <h2>Exhaustion Level 6</h2>
        </div>
        <h1 class={death("deathLabel")}>Death</h1>
      </div>
    );
  }
  if (currentHp(character()) === 0) {
    return (
      <div key="down" class={death("container")}>
        <div class={death("deathSaves")}>
          <div class={death("icon")} />
          <DeathSaveMarks />
        </div>
        <h1 class={death("deathLabel")}>Death Saves</h1>
      </div>
    );
  }
  return (
    <div key="up" class={box("content")}>
      <h1 class={box("label")}>Hit Points</h1>
      <Adjuster />
      <HpSummary pool={character()} onChange={patch} />
    </div>
  );
}

export function HitPointsBox(): VNode {
  return (
    <section key={hpBoxKey()} class="ct-quick-info__health">
      <div class={box("hitPointsBox")} onClick={opens("hp")}>
        <BoxBackground />
        {content()}
      </div>
    </section>
  );
}
