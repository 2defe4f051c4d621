import type { JSX } from "preact";
import { call } from "../../lib/protocol/call";
import { Page } from "../pages/Page";
import { RulesetChoice } from "../pages/RulesetChoice";
import { attempt } from "../pages/stored";
import { Characters } from "./Characters";
import { OpenCharacterChoice } from "./OpenCharacterChoice";
import { RuleOptions } from "./RuleOptions";
import { SyncState } from "./SyncState";

/** Through the worker, which knows whether it is open already. */
function openParty(click: MouseEvent): void {
  click.preventDefault();
  void attempt(() => call("openParty"));
}

export function Popup(): JSX.Element {
  return (
    <Page>
      <SyncState />
      <OpenCharacterChoice />
      <RulesetChoice legend="Ruleset for all characters" />
      <RuleOptions />
      <Characters />
      <nav class="row links" aria-label="More">
        <a href="/party.html" onClick={openParty}>
          Party
        </a>
        <a href="/options.html#rules" target="_blank" rel="noopener">
          House rules
        </a>
        <a href="/options.html#sharing" target="_blank" rel="noopener">
          Tell the table
        </a>
        <a href="/options.html#backup" target="_blank" rel="noopener">
          Backup
        </a>
      </nav>
    </Page>
  );
}
