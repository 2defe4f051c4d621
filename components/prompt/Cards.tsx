import type { JSX } from "preact";
import type { EventView, View } from "../../lib/protocol/view";
import { Button } from "../common/Button";
import { useSession } from "../dock/context";
import { Toast } from "../dock/Toast";
import { Debts } from "./Debts";
import { EventCard } from "./EventCard";
import { HitCard } from "./HitCard";

function newsIn(event?: EventView): string[] {
  return event?.notes.filter(({ kind }) => kind !== "roll").map(({ title }) => title) ?? [];
}

/** One card at a time. A result that has been overtaken shrinks to a line above it. */
export function Cards({ view }: { view: View }): JSX.Element {
  const session = useSession();
  const { prompt, result, overtaken, debts } = view;
  const close = (): Promise<boolean> => session.play({ do: "closeResult" });
  const hpNotes = result?.notes.filter(({ hpLost }) => hpLost).length;
  const onlyHp = hpNotes && hpNotes === newsIn(result).length;
  // A round of plain bleeding is said in full by the line that offers to enter it.
  const saidByDebt = debts.length > 0 && onlyHp && hpNotes === result?.notes.length;
  const event = prompt ?? (saidByDebt ? undefined : result);
  return (
    <>
      {overtaken && (
        <Toast
          label="Last result"
          text={`${overtaken.title}: ${newsIn(overtaken).join(", ") || "nothing came of it"}.`}
          onClose={prompt && close}
        >
          <Button look="quiet" icon="undo" onClick={() => session.play({ do: "undo", event: overtaken.id })}>
            Undo
          </Button>
        </Toast>
      )}
      {event &&
        (event.hit ? (
          <HitCard view={view} event={event} hit={event.hit} prompt={prompt} />
        ) : (
          <EventCard event={event} prompt={prompt} />
        ))}
      {debts.length > 0 && <Debts debts={debts} onClosed={onlyHp ? close : undefined} />}
    </>
  );
}
