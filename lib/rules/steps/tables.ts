import { isBuiltIn } from "../../rulesets/built-in";
import { diceRange, parseDice } from "../../rulesets/dice";
import type { Row, Ruleset } from "../../rulesets/schema";
import { describeCure, describeCures } from "../../rulesets/wording";
import { type Injury, nextOrder } from "../character";
import { CONDITIONS, conditionsOf } from "../conditions";
import { take } from "../hp/taking";
import { clockOf, curesOf, nameOf } from "../injuries";
import { MAX_HP } from "../limits";
import type { Scene, Steps } from "../scene";
import { hasHadItsInjury, spared } from "./hits";

/** Users' tables may send each other round in a circle. */
const MAX_DEPTH = 10;

export function gain(scene: Scene, ruleset: Ruleset, { id, name, text, effects, cures }: Row): void {
  const { character } = scene;
  const wasBlind = conditionsOf(character).includes("blind");
  const injury: Injury = {
    id: scene.newId(),
    rule: `${ruleset.id}/${id}`,
    ...(!isBuiltIn(ruleset.id) && { custom: { id, name, text, effects, cures } }),
    order: nextOrder(character.injuries),
    day: character.day,
  };
  character.injuries.push(injury);
  scene.event.injured = true;
  scene.tell("injury", name, { detail: text, cures: describeCures(cures) });
  if (!wasBlind && conditionsOf(character).includes("blind")) {
    scene.tell("condition", CONDITIONS.blind.name, { detail: CONDITIONS.blind.text });
  }
  const rolled = curesOf(injury, "time").filter(({ amount }) => parseDice(amount).sides.length > 0);
  scene.next(...rolled.map((cure) => ({ do: "duration" as const, injury: injury.id, clock: clockOf(cure) })));
}

function land(scene: Scene, row: Row, source: string, depth: number): void {
  const { instead, name, text: detail } = row;
  switch (instead?.kind) {
    case undefined:
      if (!hasHadItsInjury(scene)) gain(scene, scene.ruleset, row);
      break;
    case "condition":
      scene.afflict(
        instead.condition,
        detail ? { title: name, detail: `${detail} ${CONDITIONS[instead.condition].text}` } : {},
      );
      break;
    case "toZero": {
      scene.tell("harm", name, { detail, outcome: "to-zero" });
      if (instead.stable) scene.tell("info", "Stable: no death saves", { outcome: "stable" });
      take(scene, source, MAX_HP);
      break;
    }
    case "table":
      if (depth < MAX_DEPTH) scene.next({ do: "table", table: instead.table, depth: depth + 1 });
      break;
    case "nothing":
      scene.tell("info", name, { detail });
  }
}

export const tableSteps: Steps<"table" | "duration"> = {
  table(scene, step) {
    if (spared(scene, step.table)) return;
    const table = scene.table(step.table);
    if (!table) return scene.tell("skipped", "That table has been deleted, so nothing is rolled.");
    const { name, die, rows } = table;
    const { low, high } = diceRange(parseDice(die));
    if (!rows.some((row) => row.low <= high && row.high >= low)) {
      return scene.tell("skipped", `${name} has no row that ${die} can reach.`);
    }
    const kind = rows.some(({ instead }) => !instead) ? "injury" : "shock";
    return scene.roll({ kind, label: name, why: step.why, dice: die }, (total) => {
      const row = rows.find((row) => row.low <= total && total <= row.high);
      if (row) return land(scene, row, name, step.depth);
      const note = scene.event.notes.at(-1);
      if (note) note.detail = "No row has that total, so it is rolled again.";
      scene.next(step);
    });
  },

  duration(scene, { injury: id, clock }) {
    const injury = scene.injury(id);
    const cure = injury && curesOf(injury, "time").find((cure) => clockOf(cure) === clock);
    if (!injury || !cure) return;
    const why = `It lasts ${describeCure(cure)}.`;
    return scene.roll(
      { kind: "duration", label: `${nameOf(injury)}: how long`, why, dice: cure.amount },
      (total) => {
        injury.durations = { ...injury.durations, [clock]: total };
        scene.tell("info", `${nameOf(injury)} lasts ${describeCure({ ...cure, amount: String(total) })}`);
      },
    );
  },
};
