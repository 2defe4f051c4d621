import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Ruleset } from "../../lib/rulesets/schema";
import { toShareCode, toShareFile } from "../../lib/sharing/share";
import { Button } from "../common/Button";
import { CopyButton } from "../common/CopyButton";
import { Field } from "../common/fields";
import { download } from "../pages/download";
import { attempt } from "../pages/stored";
import { drafts } from "./drafts";
import { orRefusal } from "./refusal";
import { Warnings } from "./Warnings";

/** Discord's limit on a message. */
const CHAT_LENGTH = 2000;

export function Share({ ruleset }: { ruleset: Ruleset }): JSX.Element {
  const code = useMemo(() => orRefusal(() => toShareCode(ruleset)), [ruleset]);
  if ("refusal" in code) return <Warnings list={[`${code.refusal} Take out a table to share it.`]} />;
  const fileName = `${ruleset.name.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || "ruleset"}.json`;
  return (
    <div class="form inset">
      <p>
        Send your players the code or the file. They open <b>House rules</b> and import it. After an edit,
        send it again to update theirs.
      </p>
      {drafts.value.has(ruleset.id) && (
        <Warnings list={["Your unsaved changes are not in it. Save first."]} />
      )}
      <Field label={`Code for revision ${ruleset.revision}`}>
        <textarea
          class="code"
          readOnly
          rows={3}
          value={code.ok}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      </Field>
      <div class="row">
        <CopyButton text={() => code.ok}>Copy the code</CopyButton>
        <Button onClick={() => attempt(async () => download(fileName, toShareFile(ruleset)))}>
          Download a file
        </Button>
        {code.ok.length > CHAT_LENGTH && (
          <span class="muted">
            At {code.ok.length.toLocaleString("en")} characters, the code may not fit in one chat message.
          </span>
        )}
      </div>
    </div>
  );
}
