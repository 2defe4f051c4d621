import type { VNode } from "preact";
import type { Attack } from "../characters";
import { Modifier, RollButton } from "./dice/RollButton";
import { notation, type RollRequest } from "./dice/roll";

function describe({ source, range }: Attack): { classes: string; meta: string } {
  const word = range === "melee" ? "Melee" : "Ranged";
  if (source === "spell") return { classes: "ddbc-combat-attack--spell", meta: "Cantrip" };
  if (source === "feature") return { classes: "ddbc-combat-action-attack-weapon", meta: `${word} Attack` };
  return { classes: `ddbc-combat-attack--item ddbc-combat-item-attack--${range}`, meta: `${word} Weapon` };
}

export function AttackRow(attack: Attack): VNode {
  const { name, toHit, damage } = attack;
  const { classes, meta } = describe(attack);
  const harm: RollRequest = { action: name, type: "damage", dice: [damage], modifier: damage.modifier };
  return (
    <div class={`${classes} ddbc-combat-attack`}>
      <div class="ddbc-combat-attack__name">
        <div class="ddbc-combat-attack__label">
          <span>{name}</span>
        </div>
        <div class="ddbc-combat-attack__meta">
          <span class="ddbc-combat-attack__meta-item">{meta}</span>
        </div>
      </div>
      <div class="ddbc-combat-attack__action">
        <div class="ddbc-combat-attack__tohit">
          <Modifier value={toHit} action={name} type="to hit" />
        </div>
      </div>
      <div class="ddbc-combat-attack__damage">
        <RollButton rolls={harm}>{notation(harm)}</RollButton>
      </div>
    </div>
  );
}
