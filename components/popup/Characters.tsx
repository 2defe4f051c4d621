import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { call } from "../../lib/protocol/call";
import type { StoredCharacter } from "../../lib/protocol/page-api";
import { Button } from "../common/Button";
import { forget } from "../pages/forget";
import { useStored } from "../pages/stored";

function CharacterRow({ id, name, injuries, off }: StoredCharacter): JSX.Element {
  const [asking, setAsking] = useState(false);
  return (
    <li class={asking ? "aside warning" : "aside"}>
      <p>
        <b>{name}</b>{" "}
        <span class="muted">
          {injuries} {injuries === 1 ? "injury" : "injuries"}
          {off && ", turned off"}
        </span>
      </p>
      <Button look="quiet" onClick={() => setAsking(!asking)}>
        {asking ? "Keep" : "Forget"}
      </Button>
      {asking && (
        <>
          <p class="wide">Their injuries and history go from every device, with no Undo.</p>
          <Button look="primary" onClick={() => forget(id)}>
            Forget on every device
          </Button>
        </>
      )}
    </li>
  );
}

export function Characters(): JSX.Element | null {
  const characters = useStored(() => call("characters"));
  if (!characters?.length) return null;
  return (
    <fieldset>
      <legend>Stored characters</legend>
      <ul class="form">
        {characters.map((character) => (
          <CharacterRow key={character.id} {...character} />
        ))}
      </ul>
    </fieldset>
  );
}
