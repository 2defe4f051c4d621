/** The trigger that most tables play, which the editor shows as a few tick boxes: a big hit, a save, a table. */
import type { Part } from "../language/fields";
import { deathSave, dropToZero, hit } from "../language/moments";
import { chance, rollTable, save, turnCondition } from "../language/steps";
import type { Trigger } from "../language/trigger";

interface UsualMoment {
  label: string;
  start: Part;
  /** The field to show. */
  shows?: string;
  /** It is listed only in a trigger that has it. */
  rare?: boolean;
}

export const USUAL_MOMENTS: UsualMoment[] = [
  { label: "A share of max HP in one hit", start: hit.make({ share: "1/2" }), shows: "share" },
  { label: "A flat amount in one hit", start: hit.make({ damage: 25 }), shows: "damage" },
  { label: dropToZero.label, start: dropToZero.start },
  { label: "A critical hit", start: hit.make({ critical: true }) },
  { label: deathSave.label, start: deathSave.start, shows: "atMost", rare: true },
];

/** Whether it is of the same kind, with the same fields set. */
export function isLike(part: Part, model: Part): boolean {
  const fieldsOf = (each: Part): string =>
    Object.keys(each)
      .filter((name) => each[name] !== undefined && each[name] !== false)
      .sort()
      .join();
  return part.kind === model.kind && fieldsOf(part) === fieldsOf(model);
}

/** In the order that they happen. A failed save leads to the chance die, and that to the table. */
export interface Chain {
  condition?: Part;
  save?: Part;
  chance?: Part;
  table: Part;
}

/** Nothing for steps that are not the usual ones. */
export function chainOf(steps: Part[]): Chain | undefined {
  const condition = steps[0] && isLike(steps[0], turnCondition.start) ? steps[0] : undefined;
  let rest = steps.slice(condition ? 1 : 0);
  const enter = (model: Part, inner: string): Part | undefined => {
    const [only, more] = rest;
    if (!only || more || !isLike(only, model)) return undefined;
    rest = only[inner] as Part[];
    return only;
  };
  const links = { condition, save: enter(save.start, "onFail"), chance: enter(chance.start, "steps") };
  const [table, more] = rest;
  return table?.kind === rollTable.kind && !more ? { ...links, table } : undefined;
}

export function stepsOf({ condition, save, chance, table }: Chain): Part[] {
  const risk = chance ? { ...chance, steps: [table] } : table;
  return [...(condition ? [condition] : []), save ? { ...save, onFail: [risk] } : risk];
}

/** Where each link is, or would be, among the steps. */
export function pathsOf({ condition, save, chance }: Chain): Record<keyof Chain, string> {
  const first = condition ? "1" : "0";
  const risk = save ? `${first}.onFail.0` : first;
  return { condition: "0", save: first, chance: risk, table: chance ? `${risk}.steps.0` : risk };
}

export function isUsual(trigger: Trigger): boolean {
  const ticked = USUAL_MOMENTS.filter(({ start }) => trigger.when.some((part) => isLike(part, start)));
  return (
    ticked.length === trigger.when.length &&
    !trigger.highestOnly &&
    !trigger.while &&
    Boolean(chainOf(trigger.steps))
  );
}
