import type { VNode } from "preact";
import { AttackRow } from "./AttackRow";
import { opens } from "./markup";
import { currentHp, maxHp } from "./pool";
import { character } from "./store";

function Extra({ kind, label }: { kind: "familiar" | "vehicle" | "wildShape"; label: string }): VNode | null {
  const extra = character()[kind];
  if (!extra) return null;
  const pool = "baseMax" in extra ? extra : character();
  return (
    <div class="ct-extra-row practice-row" data-practice-extra={kind}>
      <button type="button" onClick={opens(kind)}>
        {extra.name}
      </button>
      <span>{label}</span>
      <span>
        <span class="ct-extra-row__hp-value--current">{currentHp(pool) + pool.temp}</span> /{" "}
        <span class="ct-extra-row__hp-value--total">{maxHp(pool) + pool.temp}</span>
      </span>
    </div>
  );
}

export function Actions(): VNode {
  const { attacks, familiar, vehicle, wildShape } = character();
  return (
    <div class="ct-primary-box practice-box">
      <section class="ct-actions">
        <h2>Actions</h2>
        {attacks.map((attack) => (
          <AttackRow {...attack} />
        ))}
      </section>
      {(familiar || vehicle || wildShape) && (
        <section>
          <h2>Extras</h2>
          <Extra kind="familiar" label="Familiar" />
          <Extra kind="wildShape" label="Wild Shape" />
          <Extra kind="vehicle" label="Vehicle" />
        </section>
      )}
    </div>
  );
}
