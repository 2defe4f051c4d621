import type { JSX } from "preact";
import type { EventView, View } from "../../lib/protocol/view";
import { Button } from "../common/Button";
import { useSession } from "../dock/context";
import { Toast } from "../dock/Toast";
import { ChangedElsewhere } from "./ChangedElsewhere";
import { DoubtfulChange } from "./DoubtfulChange";
import { EventCard } from "./EventCard";
import { HitCard } from "./HitCard";
import { PendingHp } from "./PendingHp";

function newsIn(event?: EventView): string[] {
  return event?.notes.filter(({ kind }) => kind !== "roll").map(({ title }) => title) ?? [];
}

/** One card at a time. A result that has been overtaken shrinks to a line above it. */
export function Cards({ view }: { view: View }): JSX.Element {
  const session = useSession();
  const { prompt, result, overtaken, hp, redo } = view;
  const [elsewhere] = hp.elsewhere;
  const close = (): Promise<boolean> => session.play({ do: "closeResult" });
  const hpNotes = result?.notes.filter(({ hpLost }) => hpLost).length;
  const onlyHp = hpNotes && hpNotes === newsIn(result).length;
  // A round of plain bleeding is said in full by the line that offers to enter it.
  const saidByOffer = hp.pending && onlyHp && hpNotes === result?.notes.length;
  const event = prompt ?? (saidByOffer ? undefined : result);
  return (
    <>
      {elsewhere && <ChangedElsewhere elsewhere={elsewhere} />}
      {redo?.announced && (
        <Toast
          label="Undone"
          text={`Took back ${redo.title}${redo.results.length > 0 ? `: ${redo.results.join(", ")}` : ""}.`}
          onClose={close}
        >
          <Button look="quiet" onClick={() => session.play({ do: "redo" })}>
            Redo
          </Button>
        </Toast>
      )}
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
      {hp.doubt && <DoubtfulChange doubt={hp.doubt} />}
      {hp.pending && <PendingHp hp={hp} pending={hp.pending} onClosed={onlyHp ? close : undefined} />}
    </>
  );
}
