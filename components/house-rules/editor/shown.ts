import { signal } from "@preact/signals";
import type { Trigger } from "../../../lib/language/trigger";

/** The ids of the one table that is shown and the one open row. Drawing no more keeps 1,000 rows quick. */
export const shown = signal<{ table?: string; row?: string }>({});

/** Triggers that are shown as moments and steps, even while they would fit a shorter form. */
const speltOut = signal({ triggers: new WeakSet<Trigger>() });

export function isSpeltOut(trigger: Trigger): boolean {
  return speltOut.value.triggers.has(trigger);
}

export function spellOut(triggers: Trigger[], on = true): void {
  for (const trigger of triggers) speltOut.value.triggers[on ? "add" : "delete"](trigger);
  speltOut.value = { ...speltOut.value };
}
