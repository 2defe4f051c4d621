import { defineContentScript } from "wxt/utils/define-content-script";
import { SHEET_PAGES } from "../lib/sheet/address";
import { relayRolls } from "../lib/sheet/broker-relay";

export default defineContentScript({
  matches: SHEET_PAGES,
  allFrames: true,
  world: "MAIN",
  // Before the sheet's script, which may ask it to listen at once.
  runAt: "document_start",
  // Otherwise the build would leave a variable among the page's own.
  globalName: false,
  main: relayRolls,
});
