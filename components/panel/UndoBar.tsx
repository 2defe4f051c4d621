import type { JSX } from "preact";
import type { View } from "../../lib/protocol/view";
import { Button } from "../common/Button";
import { useLink } from "../common/link";

/** Each button names what it would do. */
export function UndoBar({ view: { undo, redo } }: { view: View }): JSX.Element {
  const link = useLink();
  return (
    <div class="foot undo">
      <Button look="quiet" icon="undo" disabled={!undo} onClick={() => link.play({ do: "undo" })}>
        <span>Undo {undo}</span>
      </Button>
      {redo && (
        <Button look="quiet" onClick={() => link.play({ do: "redo" })}>
          <span>Redo {redo.title}</span>
        </Button>
      )}
    </div>
  );
}
