import type { JSX } from "preact";
import { countRoll, describeInfluences } from "../../lib/dice/count-roll";
import type { ShownRoll } from "../../lib/session/sheet-dice";
import { Button, IconButton } from "../common/Button";
import { useSession } from "./context";

/** What the injuries did to the last roll on the sheet. It stays until the next roll, or the turn moves on. */
export function RollStatus({ shown }: { shown: ShownRoll }): JSX.Element {
  const { dice } = useSession();
  const { title, applied, offered, landed } = shown;
  const counted = landed && applied.length > 0 && countRoll(landed.roll, applied, landed.spare);
  return (
    <div class="toast rolled">
      <div role="status">
        <p class="muted">{title}</p> {describeInfluences([...applied, ...offered])}{" "}
        {counted && <b>{counted.sum}</b>}
        {landed &&
          offered.map((influence) => (
            <Button look="chip" onClick={() => dice.accept(influence)}>
              Apply it {influence.only}
            </Button>
          ))}
      </div>
      <IconButton icon="close" label="Hide this roll" onClick={() => (dice.shown.value = undefined)} />
    </div>
  );
}
