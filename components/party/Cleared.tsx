import type { JSX } from "preact";
import { call } from "../../lib/protocol/call";
import { Button } from "../common/Button";
import { attempt } from "../pages/stored";
import { party } from "./roster";

export function clearAway(ids: string[]): Promise<boolean> {
  return attempt(async () => {
    for (const id of ids) await call("disconnect", id);
    await call("clearMonsters", ids);
  });
}

/** The monsters that were cleared away last. */
export function Cleared(): JSX.Element {
  return (
    <div class="row cleared" role="status">
      {party.value?.cleared.map(({ id, name }) => (
        // With the id of the monster's row, so that `keepFocus` passes the focus between the two.
        <div key={id} id={`member-${id}`} tabIndex={-1}>
          <Button look="quiet" icon="undo" onClick={() => attempt(() => call("bringBack", id))}>
            Bring back {name}
          </Button>
        </div>
      ))}
    </div>
  );
}
