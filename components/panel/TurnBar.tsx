import type { JSX } from "preact";
import type { View } from "../../lib/protocol/view";
import { Button } from "../common/Button";
import { useLink } from "../common/link";

export function TurnBar({ turn }: { turn: NonNullable<View["turn"]> }): JSX.Element {
  const link = useLink();
  return (
    <div class="turn">
      <div class="row">
        <Button look="primary" onClick={() => link.moveTurn()}>
          {turn.started ? "End turn" : "Start turn"}
        </Button>
        <Button onClick={() => link.play({ do: "endFight" })}>Fight's over</Button>
      </div>
      {turn.actions.length > 0 && (
        <div class="row">
          <span class="muted">Roll the save for:</span>
          {turn.actions.map(({ label, command }) => (
            <Button key={label} look="chip" onClick={() => link.play(command)}>
              {label}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}
