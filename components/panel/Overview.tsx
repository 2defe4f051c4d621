import type { JSX } from "preact";
import { call } from "../../lib/protocol/call";
import type { View } from "../../lib/protocol/view";
import type { PageState } from "../../lib/sheet/watcher";
import { IconButton } from "../common/Button";
import { CopyButton } from "../common/CopyButton";
import { useSession } from "../dock/context";
import { InjuryCard } from "./InjuryCard";
import { MissingFacts } from "./MissingFacts";
import { Notices } from "./Notices";
import { Reminders } from "./Reminders";
import { TurnBar } from "./TurnBar";

interface OverviewProps {
  view: View;
  page: PageState;
}

export function Overview({ view, page }: OverviewProps): JSX.Element {
  const session = useSession();
  const { conditions, injuries, turn } = view;
  return (
    <div class="body">
      <Notices view={view} page={page} />
      {turn && <TurnBar turn={turn} />}
      {conditions.map(({ id, name, text, removable }) => (
        <div class="aside condition" key={id}>
          <p>
            <b>{name}.</b> {text}
          </p>
          {removable && (
            <IconButton
              icon="close"
              label={`End ${name}`}
              onClick={() => session.play({ do: "clear", condition: id })}
            />
          )}
        </div>
      ))}
      {injuries.length > 0 ? (
        <Reminders view={view} />
      ) : (
        <p class="empty">
          No injuries. {view.off ? "" : "Play as usual: a prompt appears when a hit calls for a roll."}
        </p>
      )}
      {injuries.map((injury) => (
        <InjuryCard key={injury.id} injury={injury} view={view} />
      ))}
      {injuries.length > 0 && (
        <CopyButton text={() => call("asText", session.character)}>Copy for chat</CopyButton>
      )}
      <MissingFacts view={view} page={page} />
    </div>
  );
}
