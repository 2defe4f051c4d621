import type { JSX } from "preact";
import { browser } from "wxt/browser";
import { bugReport } from "../../lib/sheet/bug-report";
import { CopyButton } from "../common/CopyButton";

export function Unreadable(): JSX.Element {
  return (
    <div class="aside warning">
      <p>
        <b>Can't read this sheet.</b> Add hits by hand, and everything else still works.
      </p>
      <CopyButton text={() => bugReport(browser.runtime.getManifest().version)}>Copy a bug report</CopyButton>
    </div>
  );
}
