import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { View } from "../../lib/protocol/view";
import type { PageState } from "../../lib/sheet/watcher";
import { IconButton } from "../common/Button";
import { Icon } from "../common/Icon";
import { needsAttention } from "../panel/Notices";
import { Overview } from "../panel/Overview";
import { PanelBody } from "../panel/PanelBody";
import { useSession } from "./context";
import { MissingFacts } from "./MissingFacts";
import { Unreadable } from "./Unreadable";

interface PanelProps {
  view: View;
  page: PageState;
  /** It keeps what was being typed in it. */
  hidden: boolean;
}

function Launcher({ view, page }: PanelProps): JSX.Element {
  const session = useSession();
  const count = page.readOnly ? 0 : view.injuries.length;
  const attention = !page.readOnly && needsAttention(view);
  return (
    <button type="button" class="launcher" aria-expanded="false" onClick={() => session.move({ open: true })}>
      <Icon name="wound" />
      Injuries {count > 0 && <span class="count">{count}</span>}
      {!page.readOnly && page.status === "unreadable" && <span class="warning"> Can't read this sheet</span>}
      {attention && <span class="dot" role="img" aria-label="needs a look" />}
    </button>
  );
}

function OpenPanel({ view, page }: PanelProps): JSX.Element {
  const session = useSession();
  const other = session.place.value.side === "left" ? "right" : "left";
  const fold = (): void => session.move({ open: false });
  return (
    <aside class="card panel" aria-label="Injuries" onKeyDown={({ key }) => key === "Escape" && fold()}>
      <div class="head">
        <Icon name="wound" />
        <h2>Injuries</h2> <span>{!page.readOnly && `${view.ruleset.name} · day ${view.day}`}</span>
        <IconButton
          icon="swap"
          label={`Move to the ${other}`}
          onClick={() => session.move({ side: other })}
        />
        <IconButton icon="fold" label="Fold" onClick={fold} />
      </div>
      {page.readOnly ? (
        <p class="body muted">
          You can't edit this sheet. Injuries live in each player's own browser, so there are none to show
          here.
        </p>
      ) : (
        <PanelBody view={view}>
          {page.status === "unreadable" && <Unreadable />}
          <Overview view={view} />
          <MissingFacts view={view} page={page} />
        </PanelBody>
      )}
    </aside>
  );
}

export function SheetPanel(props: PanelProps): JSX.Element {
  const { open } = useSession().place.value;
  const slot = useRef<HTMLDivElement>(null);
  const used = useRef(false);
  // Folding or unfolding removes the button that was pressed, so the focus goes to its opposite.
  useLayoutEffect(() => {
    if (used.current) slot.current?.querySelector<HTMLElement>(".launcher, .head button:last-child")?.focus();
  }, [open]);
  return (
    <div
      class="slot"
      ref={slot}
      hidden={props.hidden}
      onClickCapture={() => {
        used.current = true;
      }}
      onKeyDownCapture={() => {
        used.current = true;
      }}
    >
      {open ? <OpenPanel {...props} /> : <Launcher {...props} />}
    </div>
  );
}
