import type { JSX } from "preact";
import { call } from "../../lib/protocol/call";
import { attempt } from "./stored";

/** Through the worker, which knows whether it is open already. */
function openParty(click: MouseEvent): void {
  click.preventDefault();
  void attempt(() => call("openParty"));
}

export function PartyLink({ children }: { children: string }): JSX.Element {
  return (
    <a href="/party.html" onClick={openParty}>
      {children}
    </a>
  );
}
