import { render } from "preact";
import { PartyPage } from "../../components/party/PartyPage";
import { watchParty } from "../../components/party/roster";
import "../../components/styles/pages.css";
import "../../components/party/party.css";

watchParty();
render(<PartyPage />, document.body);
