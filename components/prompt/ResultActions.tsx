import type { JSX } from "preact";
import { call } from "../../lib/protocol/call";
import type { EventView } from "../../lib/protocol/view";
import type { Session } from "../../lib/session/session";
import { Button } from "../common/Button";
import { CopyButton } from "../common/CopyButton";
import { useSession } from "../dock/context";

export function closeOnEscape(session: Session): (event: KeyboardEvent) => void {
  return ({ key }) => {
    if (key === "Escape") void session.play({ do: "closeResult" });
  };
}

export function ResultActions({ event }: { event: EventView }): JSX.Element {
  const session = useSession();
  return (
    <div class="row">
      <Button look="primary" first onClick={() => session.play({ do: "closeResult" })}>
        Done
      </Button>
      <Button icon="undo" onClick={() => session.play({ do: "undo", event: event.id })}>
        Undo
      </Button>
      {event.notes.length > 0 && (
        <CopyButton text={() => call("asText", session.character, event.id)}>Copy</CopyButton>
      )}
    </div>
  );
}
