import type { Character, CounterName } from "../character";
import type { Context, Step } from "../game";
import { restoreHp } from "../hp/taking";
import { counts, curesOf, effects, nameOf } from "../injuries";
import type { Scene, Steps } from "../scene";
import { drainOf } from "../status";
import { needsTending } from "./care";

/** How many days can pass before the drain could kill, or nothing if it never could. */
export function safeDays(character: Character, { fullMaxHp, hitDie }: Context): number | undefined {
  const worstDay = effects(character.injuries, "drain").length * hitDie;
  if (worstDay === 0 || fullMaxHp === undefined) return undefined;
  return Math.max(0, Math.floor((fullMaxHp - drainOf(character) - 1) / worstDay));
}

function startRest(scene: Scene, rest: "short" | "long", elsewhere?: boolean): void {
  const days = rest === "long" ? scene.context.options.daysPerLongRest : 0;
  scene.next(
    { do: "leaveFight" },
    { do: "sleep", rest, days, elsewhere },
    { do: "passDays", left: days },
    { do: "sumUp" },
  );
}

type TimeStep =
  "rest" | "days" | "sleep" | "restSave" | "passDays" | "newDay" | "drain" | "survive" | "sumUp";

export const timeSteps: Steps<TimeStep> = {
  rest(scene, { rest, onSheet, elsewhere }) {
    const { game, event } = scene;
    const long = rest === "long";
    const mayRepeat = (onSheet || elsewhere) && game.rested && (game.rested.long || !long);
    if (!mayRepeat) {
      game.rested = onSheet || elsewhere ? undefined : { event: event.id, long };
      return startRest(scene, rest, elsewhere);
    }
    const same = long ? "night" : "rest";
    return scene.choose(
      {
        kind: "sameNight",
        label: `Is this the same ${same}?`,
        why: "You have just rested or passed days in the panel.",
        choices: [
          { id: "same", label: `Same ${same}` },
          { id: "another", label: `Another ${same}` },
        ],
      },
      (choice) => {
        game.rested = undefined;
        if (choice === "another") startRest(scene, rest, elsewhere);
        else event.title = `The same ${same}, on the sheet`;
      },
    );
  },

  days(scene, { count, resting, tended }) {
    scene.game.rested = { event: scene.event.id, long: true };
    scene.next(
      { do: "leaveFight" },
      { do: "passDays", left: count, of: count, resting, tended, nights: true },
      { do: "sumUp" },
    );
  },

  sleep(scene, { rest, days = 0, elsewhere }) {
    scene.event.morning = scene.character.day + days;
    for (const injury of scene.character.injuries) {
      const cure = curesOf(injury, "rest").find((cure) => cure.rest === "short" || rest === "long");
      if (cure) scene.heal(injury, cure);
    }
    if (rest === "short") return;
    if (!elsewhere) restoreHp(scene);
    scene.next(
      ...scene.character.injuries.flatMap((injury) =>
        curesOf(injury, "restSave").map(({ save }): Step => ({ do: "restSave", injury: injury.id, save })),
      ),
    );
  },

  restSave(scene, { injury: id, save }) {
    const injury = scene.injury(id);
    if (!injury) return;
    return scene.save(save, `Succeed, and your ${nameOf(injury)} ends.`, (passed) => {
      if (passed) scene.heal(injury, { kind: "restSave", save });
    });
  },

  /** `nights`: each day has a long rest of its own, unlike the days that one long rest takes. */
  passDays(scene, step) {
    if (step.left === 0) return;
    const tended = step.tended
      ? scene.character.injuries.filter((injury) => needsTending(injury, scene.character.day))
      : [];
    scene.next(
      ...tended.map(({ id }): Step => ({ do: "treat", injury: id, with: "medicine" })),
      ...(step.nights ? [{ do: "sleep", rest: "long", days: 1 } as const] : []),
      { do: "newDay", resting: step.resting },
      { ...step, left: step.left - 1 },
    );
  },

  newDay(scene, { resting }) {
    const { character } = scene;
    const counters: CounterName[] = resting ? ["days", "splintDays", "restDays"] : ["days", "splintDays"];
    character.day += 1;
    for (const injury of character.injuries) {
      for (const counter of counters)
        if (counts(injury, counter)) injury[counter] = (injury[counter] ?? 0) + 1;
      scene.healIfCounted(injury);
    }
    const drains = effects(character.injuries, "drain").map(
      ({ injury }): Step => ({ do: "drain", injury: injury.id }),
    );
    if (drains.length) scene.next(...drains, { do: "survive" });
  },

  drain(scene, { injury: id }) {
    const injury = scene.injury(id);
    if (!injury) return;
    const { fullMaxHp = Infinity, hitDie } = scene.context;
    const left = fullMaxHp - drainOf(scene.character);
    const why = `Your max HP fall by this much.${left > 0 && left <= hitDie ? ` ${left} or more is death.` : ""}`;
    return scene.roll(
      { kind: "hitDie", label: `${nameOf(injury)}: hit die`, why, dice: `1d${hitDie}` },
      (total) => {
        injury.drain = (injury.drain ?? 0) + total;
      },
    );
  },

  survive(scene) {
    const { fullMaxHp = Infinity } = scene.context;
    if (drainOf(scene.character) < fullMaxHp) return;
    const days = scene.event.steps.find((step) => step.do === "passDays");
    if (days?.of && days.left > 0) scene.event.title = `${days.of - days.left} of ${scene.event.title}`;
    scene.stop();
    const detail = `Your max HP reached 0 on day ${scene.character.day}. Nothing is erased, in case you come back.`;
    scene.tell("harm", "You die", { detail, outcome: "dead" });
  },

  sumUp(scene) {
    const drain = drainOf(scene.character);
    if (drain > 0) scene.tell("harm", `Max HP are down by ${drain}`);
  },
};
