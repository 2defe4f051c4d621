import type { JSX } from "preact";
import { call } from "../../lib/protocol/call";
import type { View } from "../../lib/protocol/view";
import { IconButton } from "../common/Button";
import { CopyButton } from "../common/CopyButton";
import { useLink } from "../common/link";
import { InjuryCard } from "./InjuryCard";
import { Notices } from "./Notices";
import { Reminders } from "./Reminders";
import { TurnBar } from "./TurnBar";

export function Overview({ view }: { view: View }): JSX.Element {
  const link = useLink();
  const { conditions, injuries, turn } = view;
  return (
    <>
      <Notices view={view} />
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
              onClick={() => link.play({ do: "clear", condition: id })}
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
        <CopyButton text={() => call("asText", link.character)}>Copy for chat</CopyButton>
      )}
    </>
  );
}
