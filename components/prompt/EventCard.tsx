import type { JSX } from "preact";
import type { EventView, PromptView } from "../../lib/protocol/view";
import { Button } from "../common/Button";
import { typingOnSheet, useFocus } from "../common/focus";
import { useLink } from "../common/link";
import { Notes } from "./Notes";
import { Question } from "./Question";
import { closeOnEscape, ResultActions } from "./ResultActions";

/** While days are being rolled, only the latest lines matter. */
const LINES_WHILE_ASKING = 4;

/** A rest, a turn or a treatment: its question, and then what came of it. */
export function EventCard({ event, prompt }: { event: EventView; prompt?: PromptView }): JSX.Element {
  const link = useLink();
  const card = useFocus<HTMLElement>(prompt?.question.key ?? "", Boolean(prompt) && !typingOnSheet.peek());
  return (
    <section
      class="card calm"
      aria-label={event.title}
      ref={card}
      onKeyDown={prompt ? undefined : closeOnEscape(link)}
    >
      <div class="head">
        <h2>{event.title}</h2> {prompt?.hitsWaiting ? <span>{prompt.hitsWaiting} more waiting</span> : null}
      </div>
      <div class="body">
        <Notes notes={prompt ? event.notes.slice(-LINES_WHILE_ASKING) : event.notes} />
        {!prompt && event.notes.length === 0 && <p>Nothing has healed yet.</p>}
        {prompt ? <Question key={prompt.question.key} prompt={prompt} /> : <ResultActions event={event} />}
      </div>
      {prompt && (
        <div class="foot">
          <Button look="quiet" onClick={() => link.play({ do: "undo", event: event.id })}>
            Cancel
          </Button>
        </div>
      )}
    </section>
  );
}
