import type { JSX } from "preact";
import browser from "webextension-polyfill";
import { call } from "../../lib/protocol/call";
import type { View } from "../../lib/protocol/view";
import type { DrainNotice } from "../../lib/rules/drain";
import { bugReport } from "../../lib/sheet/bug-report";
import type { PageState } from "../../lib/sheet/watcher";
import { Button } from "../common/Button";
import { CopyButton } from "../common/CopyButton";
import { HeldPosts } from "../common/HeldPosts";
import { useSession } from "../dock/context";
import type { ToolName } from "./Tool";

function isWrong(drain?: DrainNotice): boolean {
  return drain?.state === "missing" || drain?.state === "left over";
}

export function needsAttention({ away, drain, warnings, heldPosts }: View): boolean {
  return Boolean(away ?? heldPosts) || isWrong(drain) || warnings.length > 0;
}

function describeDrain({ state, modifier, maxHp }: DrainNotice): string {
  const setting = `−${-modifier}${maxHp === undefined ? "" : `, for ${maxHp} max HP`}`;
  return {
    right: `Your sheet has the right Max HP Modifier: ${setting}.`,
    missing: `Set your sheet's Max HP Modifier to ${setting}. It is in the HP sidebar, and a long rest there wipes it.`,
    unknown: `Your sheet's Max HP Modifier should be ${setting}.`,
    "left over": `The drain has ended. Clear your sheet's Max HP Modifier to get back to ${maxHp} max HP.`,
    dead: "The drain has taken all your max HP: you are dead. Nothing is erased, in case you come back.",
  }[state];
}

export function Notices({
  view,
  page,
  open,
}: {
  view: View;
  page: PageState;
  open: (tool: ToolName) => void;
}): JSX.Element {
  const session = useSession();
  const { away, drain, warnings, heldPosts, off } = view;
  const show = ({ current, temp }: { current: number; temp?: number }): string =>
    `${current}${temp ? ` + ${temp} temp` : ""}`;
  return (
    <>
      {page.status === "unreadable" && (
        <div class="aside warning">
          <p>
            <b>Can't read this sheet.</b> Add hits by hand, and everything else still works.
          </p>
          <CopyButton text={() => bugReport(browser.runtime.getManifest().version)}>
            Copy a bug report
          </CopyButton>
        </div>
      )}
      {off && <p class="aside">Turned off for this character: hits on the sheet are ignored.</p>}
      {warnings.map((warning) => (
        <p key={warning} class="aside warning">
          {warning}
        </p>
      ))}
      {heldPosts && (
        <HeldPosts
          trouble={heldPosts}
          onChoice={(choice) => session.attempt(() => call("heldPosts", session.character, choice))}
        />
      )}
      {away && (
        <div class="aside">
          <p>
            Your HP went from {show(away.from)} to {show(away.to)} since this browser last saw them.
          </p>
          <div class="row">
            <Button look="chip" onClick={() => open("hit")}>
              Add a hit
            </Button>
            <Button look="chip" onClick={() => open("rest")}>
              Add a rest
            </Button>
            <Button look="quiet" onClick={() => session.send({ say: "nothing happened" })}>
              Neither
            </Button>
          </div>
        </div>
      )}
      {drain && (
        <div class={drain.state === "right" ? "aside" : "aside warning"}>
          <p>{describeDrain(drain)}</p>
          {isWrong(drain) && (
            <Button look="quiet" onClick={() => session.send({ say: "max HP are right" })}>
              My sheet is already right
            </Button>
          )}
        </div>
      )}
    </>
  );
}
