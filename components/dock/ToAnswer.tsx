import type { JSX } from "preact";
import type { View } from "../../lib/protocol/view";
import { ChangedElsewhere } from "../prompt/ChangedElsewhere";
import { DoubtfulChange } from "../prompt/DoubtfulChange";
import { PendingConditions } from "./PendingConditions";
import { PendingHp } from "./PendingHp";

export function needsAnswer({ hp, toEnter }: View): boolean {
  return Boolean(hp.elsewhere[0] ?? hp.doubt ?? hp.pending ?? toEnter);
}

/** Where the sheet and the rules disagree. Each stays in sight until it is answered. */
export function ToAnswer({ view: { hp, toEnter } }: { view: View }): JSX.Element {
  const [elsewhere] = hp.elsewhere;
  return (
    <>
      {elsewhere && <ChangedElsewhere elsewhere={elsewhere} />}
      {hp.doubt && <DoubtfulChange doubt={hp.doubt} />}
      {hp.pending && <PendingHp hp={hp} pending={hp.pending} />}
      {toEnter && <PendingConditions toEnter={toEnter} />}
    </>
  );
}
