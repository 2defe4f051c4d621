import { COUNTER_NAMES, type CounterName, type Injury } from "../character";
import { Refusal } from "../commands";
import { CONDITIONS } from "../conditions";
import { nameOf, ruleOf } from "../injuries";
import type { Steps } from "../scene";
import { gain } from "./tables";

function describeEdits(before: Injury, after: Injury): string[] {
  const counters = (Object.keys(COUNTER_NAMES) as CounterName[])
    .filter((counter) => (before[counter] ?? 0) !== (after[counter] ?? 0))
    .map((counter) => `${COUNTER_NAMES[counter]} ${before[counter] ?? 0} → ${after[counter] ?? 0}`);
  return [
    nameOf(before) !== nameOf(after) && `renamed ${nameOf(after)}`,
    before.note !== after.note && (after.note ? `note "${after.note}"` : "note removed"),
    !before.staunched !== !after.staunched && (after.staunched ? "staunched" : "bleeding again"),
    ...counters,
  ].filter((edit) => edit !== false);
}

export const byHandSteps: Steps<"add" | "remove" | "edit" | "clear" | "aid"> = {
  add(scene, step) {
    const ruleset = scene.context.rulesets.find(({ id }) => id === step.ruleset);
    const row = ruleset?.tables
      .flatMap(({ rows }) => rows)
      .find(({ id, instead }) => id === step.row && !instead);
    if (!ruleset || !row) throw new Refusal(`There is no injury "${step.row}" in that ruleset.`);
    gain(scene, ruleset, row);
  },

  remove(scene, { injury: id }) {
    const injury = scene.injury(id);
    if (!injury) return;
    scene.discard(injury);
    scene.tell("skipped", `${nameOf(injury)} removed`);
  },

  edit(scene, { injury: id, name, note, staunched, counters }) {
    const injury = scene.injury(id);
    if (!injury) return;
    const before = { ...injury };
    if (name !== undefined)
      injury.name = name.trim() === ruleOf(injury).name ? undefined : name.trim() || undefined;
    if (note !== undefined) injury.note = note.trim() || undefined;
    if (staunched !== undefined) injury.staunched = staunched || undefined;
    Object.assign(injury, counters);
    const edits = describeEdits(before, injury);
    if (edits.length > 0) scene.tell("info", `${nameOf(before)}: ${edits.join(", ")}`);
    scene.healIfCounted(injury);
  },

  clear(scene, step) {
    const { character } = scene;
    const cleared = character.conditions.find(({ condition }) => condition === step.condition);
    if (!cleared) return;
    character.conditions = character.conditions.filter(({ condition }) => condition !== step.condition);
    scene.tell("info", `${CONDITIONS[cleared.condition].name} ended`);
  },

  aid(scene, { aid }) {
    scene.character.aid = aid;
  },
};
