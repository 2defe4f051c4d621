import type { ToEnter } from "../../lib/rules/to-enter";
import { signed } from "../../lib/rulesets/wording";

/** Each change that the sheet's conditions are waiting for. */
export function describeToEnter({ add, remove, exhaustion }: ToEnter): string[] {
  return [
    ...add.map((name) => `add ${name}`),
    ...remove.map((name) => `remove ${name}`),
    ...(exhaustion ? [`exhaustion ${signed(exhaustion)}`] : []),
  ];
}
