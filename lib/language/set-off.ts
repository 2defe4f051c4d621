import type { Now } from "./kind";
import { kindOf } from "./kinds";
import type { Trigger } from "./trigger";

/** How hard it was to set off, or nothing if it is not. */
function severityOf({ when }: Trigger, now: Now): number | undefined {
  const met = when.flatMap((part) => {
    const kind = kindOf("moment", part);
    return kind?.matches?.(part, now) ? (kind.severity?.(part, now) ?? 0) : [];
  });
  return met.length > 0 ? Math.max(...met) : undefined;
}

/** The triggers that fire now, in their order. Each fires once, however many of its moments hold. */
export function setOff(triggers: Trigger[], now: Now): Trigger[] {
  const met = triggers
    .map((trigger) => ({ trigger, severity: severityOf(trigger, now) }))
    .filter(({ severity }) => severity !== undefined);
  const [highest] = met
    .filter(({ trigger }) => trigger.highestOnly)
    .sort((a, b) => (b.severity ?? 0) - (a.severity ?? 0));
  return met.filter((each) => !each.trigger.highestOnly || each === highest).map(({ trigger }) => trigger);
}
