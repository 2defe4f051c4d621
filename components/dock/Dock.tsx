import type { JSX } from "preact";
import { Button } from "../common/Button";
import { Toast } from "../common/Toast";
import { Cards } from "../prompt/Cards";
import { Offers } from "../prompt/Offers";
import { useSession } from "./context";
import { PendingHp } from "./PendingHp";
import { placeDock } from "./placement";
import { SheetPanel } from "./SheetPanel";

/** Everything that the extension draws on the sheet, gathered in one corner. */
export function Dock(): JSX.Element | null {
  const session = useSession();
  const [page, view, { side }] = [session.page.value, session.view.value, session.place.value];
  const [error, orphaned] = [session.error.value, session.orphaned.value];
  if (!page) return null;
  const { left, right, stacked, crowded } = placeDock(page.room, side);
  const live = view && !orphaned && page.status !== "loading";
  const silenced = view?.off && view.injuries.length === 0;
  return (
    <div
      class={`dock ${side}${stacked ? " stacked" : ""}${page.dark ? " dark" : ""}`}
      style={{ left: `${left}px`, right: `${right}px`, "--box-bottom": `${page.room.boxBottom}px` }}
    >
      <div class="stack" aria-live="polite">
        {orphaned && (
          <Toast
            label="Reload needed"
            text="Lingering Injuries was updated. Reload this page to keep tracking hits."
          >
            <Button look="primary" onClick={() => location.reload()}>
              Reload
            </Button>
          </Toast>
        )}
        {error && <Toast label="Problem" text={error} onClose={() => (session.error.value = undefined)} />}
        {live && !page.readOnly && <Offers view={view} />}
        {live && !page.readOnly && <Cards view={view} />}
        {live && !page.readOnly && view.hp.pending && <PendingHp hp={view.hp} pending={view.hp.pending} />}
      </div>
      {live && !silenced && <SheetPanel view={view} page={page} hidden={crowded} />}
    </div>
  );
}
