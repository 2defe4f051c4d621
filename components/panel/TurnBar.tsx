import type { JSX } from "preact";
import type { View } from "../../lib/protocol/view";
import { Button } from "../common/Button";
import { useSession } from "../dock/context";

export function TurnBar({ turn }: { turn: NonNullable<View["turn"]> }): JSX.Element {
  const session = useSession();
  return (
    <div class="turn">
      <div class="row">
        <Button look="primary" onClick={() => session.play({ do: turn.started ? "endTurn" : "startTurn" })}>
          {turn.started ? "End turn" : "Start turn"}
        </Button>
        <Button onClick={() => session.play({ do: "endFight" })}>Fight's over</Button>
      </div>
      {turn.actions.length > 0 && (
        <div class="row">
          <span class="muted">Roll the save for:</span>
          {turn.actions.map(({ label, command }) => (
            <Button key={label} look="chip" onClick={() => session.play(command)}>
              {label}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}
