import { render } from "preact";
import type { Session } from "../../lib/session/session";
import { LinkContext } from "../common/link";
import { ignoreRepeatClicks } from "../common/single-click";
import dock from "../styles/dock.css?inline";
import { Dock } from "./Dock";
import { watchKeyboard } from "./keyboard";

const HOST = "lingering-injuries";

/** Any of these reaching the page could close its sidebar, or set off a shortcut. */
const KEPT_IN = [
  "click",
  "dblclick",
  "mousedown",
  "mouseup",
  "pointerdown",
  "pointerup",
  "touchstart",
  "touchend",
  "keydown",
  "keyup",
  "keypress",
  "input",
  "change",
];

/** On `body`, because the sheet's own transform would trap anything fixed inside it. */
export function mountDock(session: Session): void {
  // Firefox starts the new script after an update, beside what the old one left.
  document.querySelector(HOST)?.remove();
  const host = document.body.appendChild(document.createElement(HOST));
  const root = host.attachShadow({ mode: "open" });
  for (const type of KEPT_IN)
    root.addEventListener(type, (event) => event.stopPropagation(), { passive: true });
  ignoreRepeatClicks(root);
  watchKeyboard(host, root, session.ended);
  render(
    <LinkContext.Provider value={session}>
      <style>{dock}</style>
      <Dock />
    </LinkContext.Provider>,
    root,
  );
  session.ended.addEventListener("abort", () => {
    render(null, root);
    host.remove();
  });
}
