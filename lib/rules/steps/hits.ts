import type { Trigger } from "../../rulesets/schema";
import { DAMAGE_TYPES } from "../../rulesets/terms";
import { capitalise } from "../../rulesets/wording";
import type { Hit } from "../commands";
import type { Context } from "../game";
import { hitChange } from "../hp/account";
import { hitAsItFell } from "../hp/taking";
import type { Scene, Steps } from "../scene";
import { reopenings } from "./bleeding";

function isBig({ on }: Trigger, { damage, temp = 0, maxHp }: Hit, { options }: Context): boolean {
  const taken = options.tempCounts ? damage : damage - temp;
  if (on.damage !== undefined && taken >= on.damage) return true;
  return on.percentOfMax !== undefined && maxHp !== undefined && taken * 100 >= maxHp * on.percentOfMax;
}

function killsOutright({ damage, hp, temp = 0, maxHp }: Hit): boolean {
  return hp !== undefined && maxHp !== undefined && damage - temp - hp >= maxHp;
}

function setsOff(hit: Hit, trigger: Trigger, context: Context): boolean {
  const { dropToZero, critical } = trigger.on;
  return Boolean(isBig(trigger, hit, context) || (dropToZero && hit.dropped) || (critical && hit.critical));
}

/** Equal for two hits that the rules treat alike. */
export function verdictOn(hit: Hit, context: Context): string {
  return killsOutright(hit)
    ? "dead"
    : context.ruleset.triggers.map((trigger) => setsOff(hit, trigger, context)).join();
}

/** Conditions take hold at once, whatever the dice will say. */
export function fire(scene: Scene, triggers: Trigger[]): void {
  scene.event.injured = false;
  for (const { condition } of triggers) if (condition) scene.afflict(condition);
  scene.next(...triggers.map((trigger) => ({ do: "triggerSave" as const, trigger })));
}

/** With one injury per hit, a die that could only lead to a second one is not worth rolling. */
export function spared(scene: Scene, table: string): boolean {
  const rows = scene.table(table)?.rows ?? [];
  const onlyInjures = rows.every(({ instead }) => !instead || instead.kind === "nothing");
  return onlyInjures && hasHadItsInjury(scene);
}

export function hasHadItsInjury({ event, context }: Scene): boolean {
  return Boolean(event.injured) && context.options.oneInjuryPerHit;
}

/** One hit can bring two rolls on the same table, and the player should know which is which. */
function reasonFor({ on, save, chance }: Trigger, hit?: Hit): string | undefined {
  if (chance) return undefined;
  if (save) return "For the failed save.";
  return on.dropToZero && (!hit || hit.dropped) ? "For dropping to 0 HP." : undefined;
}

export const hitSteps: Steps<"hit" | "triggerSave" | "chance" | "pickTable"> = {
  hit(scene, step) {
    const { event, context, ruleset, game } = scene;
    const hit = hitAsItFell(scene) ?? step.hit;
    event.hit = hit;
    const learn = (fact: Partial<Hit>): void => {
      event.hit = { ...hit, ...fact };
      event.title = `${event.hit.damage} damage`;
      Object.assign(hitChange(game.hp, event.id)?.hit ?? {}, fact);
      scene.next({ do: "hit", hit: event.hit });
    };
    if (hit.damage === 0) return;
    if (hit.atLeast) {
      const why = "The sheet stops at 0, and what ran past it counts too.";
      return scene.askNumber(
        { kind: "damage", label: "How big was the whole hit?", why, least: hit.damage },
        (damage) => learn({ damage, atLeast: false }),
      );
    }
    if (hit.maxHp === undefined) {
      const why = "The sheet isn't showing it.";
      return scene.askNumber({ kind: "maxHp", label: "What is your max HP?", why, least: 1 }, (maxHp) =>
        learn({ maxHp }),
      );
    }
    if (killsOutright(hit)) {
      const left = hit.damage - (hit.temp ?? 0) - (hit.hp ?? 0);
      const detail = `${left} damage ran past 0 HP, and your max HP is ${hit.maxHp}. Nothing is rolled.`;
      return scene.tell("harm", "Killed outright", { detail, outcome: "dead" });
    }
    scene.next(...reopenings(scene.character));
    fire(
      scene,
      ruleset.triggers.filter((trigger) => setsOff(hit, trigger, context)),
    );
  },

  triggerSave(scene, { trigger }) {
    if (spared(scene, trigger.table)) return;
    if (!trigger.save) return scene.next({ do: "chance", trigger });
    const table = scene.table(trigger.table);
    const why =
      trigger.chance || trigger.byDamageType || !table
        ? "Fail, and you risk an injury."
        : `If you fail: ${table.name}.`;
    return scene.save(trigger.save, why, (passed) => {
      if (!passed) scene.next({ do: "chance", trigger });
    });
  },

  chance(scene, { trigger }) {
    if (!trigger.chance) return scene.next({ do: "pickTable", trigger });
    const { die, atLeast } = trigger.chance;
    const why = `On ${atLeast} or more, you are injured.`;
    return scene.roll({ kind: "chance", label: "Chance of injury", why, dice: die }, (total) => {
      if (total >= atLeast) scene.next({ do: "pickTable", trigger });
    });
  },

  pickTable(scene, { trigger }) {
    const { hit } = scene.event;
    const tableFor = (type?: string): void => {
      const typed = scene.ruleset.tables.find(({ damageTypes }) =>
        damageTypes?.some((listed) => listed === type),
      );
      scene.next({ do: "table", table: typed?.id ?? trigger.table, depth: 0, why: reasonFor(trigger, hit) });
    };
    // Bleeding out has no damage type.
    if (!trigger.byDamageType || !hit) return tableFor();
    if (hit.damageType) return tableFor(hit.damageType);
    const choices = DAMAGE_TYPES.map((id) => ({ id, label: capitalise(id) }));
    return scene.choose({ kind: "damageType", label: "What type of damage was it?", choices }, (choice) => {
      hit.damageType = DAMAGE_TYPES.find((type) => type === choice);
      tableFor(choice);
    });
  },
};
