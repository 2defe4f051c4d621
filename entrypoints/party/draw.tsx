import { render } from "preact";
import { keepFocus } from "../../components/party/keep-focus";
import { PartyPage } from "../../components/party/PartyPage";
import { watchParty } from "../../components/party/roster";
import type { Party } from "../../lib/protocol/party-api";
import "../../components/styles/pages.css";
import "../../components/party/party.css";

export function draw(first: Promise<Party>): void {
  watchParty(first);
  keepFocus();
  render(<PartyPage />, document.body);
}
