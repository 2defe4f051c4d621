import { call } from "../../lib/protocol/call";

// The worker reads the party while the rest of the page's script loads.
const first = call("party");
void import("./draw").then(({ draw }) => draw(first));
