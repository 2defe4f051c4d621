import type { JSX } from "preact";
import type { HpView } from "../../lib/protocol/view";
import { Button } from "../common/Button";
import { Toast } from "../common/Toast";
import { describePool } from "../prompt/hp-wording";
import { useSession } from "./context";

type Pending = NonNullable<HpView["pending"]>;

function describe({ by, toZero }: Pending, figures: HpView["figures"]): string {
  if (!figures)
    return toZero ? "set your HP to 0" : `${by < 0 ? "lower" : "raise"} your HP by ${Math.abs(by)}`;
  const { actual, shown } = figures;
  const withTemp = actual.temp !== shown.temp;
  return `your HP should be ${describePool(actual, withTemp)}; the sheet shows ${describePool(shown, withTemp)}`;
}

/** HP that the sheet should show but doesn't yet. Nothing is entered without a click. */
export function PendingHp({ hp, pending }: { hp: HpView; pending: Pending }): JSX.Element | null {
  const session = useSession();
  const state = session.entering.value;
  const outOfDate = session.outOfDate.value;
  const byHand = state === "failed" || session.page.value?.status !== "read";
  const advice = outOfDate
    ? " This tab is out of date, so reload it first."
    : byHand
      ? " This can't be entered for you: type it on the sheet."
      : "";

  if (state === "busy") return null;
  return (
    <Toast
      label="HP to enter"
      text={`${pending.why}: ${describe(pending, hp.figures)}.${advice}`}
      onClose={() => session.play({ do: "dismissHp" })}
    >
      {outOfDate && <Button onClick={() => location.reload()}>Reload</Button>}
      {!outOfDate && !byHand && (
        <Button look="primary" onClick={() => session.enterPendingHp()}>
          Enter on sheet
        </Button>
      )}
    </Toast>
  );
}
