import { parseDice } from "../../rulesets/dice";
import type { Character } from "../character";
import type { Step } from "../game";
import { hpIn, take } from "../hp/taking";
import { bleedsOf, distinct, nameOf, staunchOf } from "../injuries";
import type { Steps } from "../scene";

export function bleeding({ injuries }: Character, moment: "start" | "end"): Step[] {
  return injuries.flatMap((injury) =>
    bleedsOf(injury)
      .filter(({ at }) => at === moment)
      .map(({ hp }) => ({ do: "lose" as const, injury: injury.id, dice: hp })),
  );
}

export function turnCost(character: Character): number {
  const dice = bleeding(character, character.inTurn ? "end" : "start").map((step) =>
    parseDice("dice" in step ? step.dice : "0"),
  );
  return dice.some(({ sides }) => sides.length > 0) ? 0 : dice.reduce((sum, { flat }) => sum + flat, 0);
}

export function reopenings({ injuries }: Character): Step[] {
  return distinct(injuries.filter(({ staunched }) => staunched)).map(({ id }) => ({
    do: "reopen",
    injury: id,
  }));
}

export const bleedingSteps: Steps<"lose" | "reopen"> = {
  /** Temp HP soak up damage, but not a plain loss of HP. */
  lose(scene, { injury: id, dice, damage }) {
    const injury = scene.injury(id);
    if (!injury) return;
    const name = nameOf(injury);
    const { current: hp, temp = 0 } = hpIn(scene) ?? {};
    if (hp === 0) {
      if (damage) scene.tell("harm", `${name}: damage at 0 HP`, { detail: "That is a failed death save." });
      // Nothing is rolled at 0, but a fixed loss will count if the 0 turns out to be a slip.
      const { sides, flat } = parseDice(dice);
      if (sides.length === 0) take(scene, name, flat, damage);
      return;
    }
    return scene.roll({ kind: "damage", label: `${name}: HP lost`, dice }, (total) => {
      const soaked = damage ? Math.min(temp, total) : 0;
      const lost = Math.min(hp ?? total, total - soaked);
      take(scene, name, total, damage);
      scene.tell("harm", `${name}: −${lost + soaked} HP`, {
        hpLost: lost + soaked,
        ...(damage && { detail: "This is damage, so it tests your concentration." }),
      });
      if (lost === hp) scene.event.dropped = true;
    });
  },

  /** One save answers for every record of the same injury. */
  reopen(scene, { injury: id }) {
    const injury = scene.injury(id);
    const staunch = injury?.staunched && staunchOf(injury);
    if (!injury || !staunch) return;
    return scene.save(
      { ability: "con", dc: staunch.reopenDc },
      `Fail, and your ${nameOf(injury)} bleeds again.`,
      (passed) => {
        if (passed) return;
        for (const other of scene.character.injuries) if (other.rule === injury.rule) delete other.staunched;
        scene.tell("harm", `${nameOf(injury)} is bleeding again`);
      },
    );
  },
};
