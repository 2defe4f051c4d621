import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { heightOf } from "../../lib/party/groups";
import type { Member } from "../../lib/protocol/party-api";
import type { View } from "../../lib/protocol/view";
import { Button, IconButton } from "../common/Button";
import { classes } from "../common/classes";
import { Check } from "../common/fields";
import { LinkContext } from "../common/link";
import { Overview } from "../panel/Overview";
import { PanelBody } from "../panel/PanelBody";
import { clearAway } from "./Cleared";
import { Day } from "./Day";
import { HitPoints, OwnHpForm } from "./HitPoints";
import { MemberForm } from "./MemberForm";
import { MemberCards, MemberNews } from "./MemberNews";
import { linkTo, tick } from "./roster";

interface RowProps {
  member: Member;
  isTicked: boolean;
  isInPlay: boolean;
  /** Below 0 for someone who is ahead of the rest. */
  daysBehind: number;
}

/** Passing things are only for the character in play, and what the injuries add up to waits in the details. */
function abridged(view: View, isInPlay: boolean, open: boolean): View {
  return {
    ...view,
    ...(!isInPlay && { result: undefined, hp: { ...view.hp, smallHits: [] } }),
    ...(!open && { reminders: [] }),
  };
}

/** A tool opens downwards, and may end below the window. */
function revealTool({ target }: MouseEvent): void {
  const row = target instanceof Element ? target.closest(".tools")?.closest(".member") : undefined;
  requestAnimationFrame(() => row?.scrollIntoView({ block: "nearest" }));
}

/** One character: who they are, and beside that their panel, laid out wide. */
export function MemberRow({ member, isTicked, isInPlay, daysBehind }: RowProps): JSX.Element {
  const { id, name, kind } = member;
  const link = linkTo(id);
  const view = link.view.value ?? member.view;
  const [open, setOpen] = useState(false);
  const news = useRef<HTMLDivElement>(null);
  const question = isInPlay && view.prompt?.question.key;
  // All of the card or form, and the name beside it.
  useEffect(() => {
    if (question || open) news.current?.scrollIntoView({ block: "nearest" });
  }, [question, open]);
  const looks = { member: true, open, hurt: view.injuries.length > 0, waiting: view.prompt };
  return (
    <LinkContext.Provider value={link}>
      <section
        id={`member-${id}`}
        tabIndex={-1}
        class={classes(looks)}
        style={{ "--height": `${heightOf(view)}px` }}
        aria-label={name}
        onClickCapture={revealTool}
      >
        <div class="who">
          <div class="row heading">
            <h3>
              <Check checked={isTicked} onChange={(on) => tick([id], on)}>
                {name}
              </Check>
            </h3>
            <IconButton icon="edit" label="Details" onClick={() => setOpen(!open)} />
            {kind === "monster" && (
              <Button look="quiet" onClick={() => clearAway([id])}>
                Clear away
              </Button>
            )}
          </div>
          <div class="row">
            <HitPoints hp={view.hp} />
            {kind === "sheet" && (
              <a href={`https://www.dndbeyond.com/characters/${id}`} target="_blank" rel="noopener">
                Open sheet
              </a>
            )}
          </div>
          <Day id={id} view={view} behind={daysBehind} />
          {!view.hasSheet && <OwnHpForm />}
        </div>
        <div class="news" ref={news}>
          <MemberNews view={view} isInPlay={isInPlay} />
          {isInPlay && <MemberCards view={view} />}
          {open && <MemberForm member={member} view={view} onDone={() => setOpen(false)} />}
        </div>
        <PanelBody view={view}>
          <Overview view={abridged(view, isInPlay, open)} />
        </PanelBody>
      </section>
    </LinkContext.Provider>
  );
}
