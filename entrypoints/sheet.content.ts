import { browser } from "wxt/browser";
import { defineContentScript } from "wxt/utils/define-content-script";
import { mountDock } from "../components/dock/mount";
import type { OpenCharacter } from "../lib/protocol/open-character";
import { Session } from "../lib/session/session";
import { characterAt, SHEET_PAGES } from "../lib/sheet/address";

export default defineContentScript({
  matches: SHEET_PAGES,
  // Maps shows the sheet in a frame.
  allFrames: true,
  noScriptStartedPostMessage: true,
  main(): void {
    let session: Session | undefined;
    let ending = new AbortController();

    const follow = (): void => {
      const character = characterAt(location.pathname);
      if (character === session?.character) return;
      const leftover = session?.watcher.lingering;
      ending.abort();
      ending = new AbortController();
      session = character ? new Session(character, ending.signal, leftover) : undefined;
      if (!session) return;
      session.start();
      mountDock(session);
    };

    navigation.addEventListener("currententrychange", follow);
    follow();

    // The popup asks which character is open.
    browser.runtime.onMessage.addListener((_message, _sender, reply: (open: OpenCharacter) => void) => {
      const page = session?.page.peek();
      if (session && !page?.readOnly) reply({ id: session.character, name: page?.facts.name });
    });
  },
});
