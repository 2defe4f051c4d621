import type { JSX } from "preact";
import { copyOf, emptyRuleset } from "../../lib/editing/create";
import { isBuiltIn } from "../../lib/rulesets/built-in";
import type { Ruleset } from "../../lib/rulesets/schema";
import { Button } from "../common/Button";
import { ConfirmButton } from "../pages/ConfirmButton";
import { attempt } from "../pages/stored";
import { drafts } from "./drafts";
import { library, remove, savedRuleset, storeAndOpen } from "./library";
import { Outline } from "./Outline";
import { RulesetStatus } from "./RulesetStatus";
import { go } from "./route";
import { Title } from "./Title";

function RulesetCard({ ruleset }: { ruleset: Ruleset }): JSX.Element {
  const { id, name } = ruleset;
  const isOwn = !isBuiltIn(id);
  const isInUse = library.value?.inUse === id;
  return (
    <section class={isInUse ? "box in-use" : "box"} aria-label={name}>
      <div class="row">
        <h3>{name}</h3>
        {!isOwn && <span class="tag plain">Built in</span>}
        {drafts.value.has(id) && <span class="tag warning">Unsaved changes</span>}
      </div>
      <Outline ruleset={ruleset} />
      <RulesetStatus id={id}>
        {isOwn && (
          <Button icon="edit" onClick={() => go({ to: "edit", id })}>
            Edit
          </Button>
        )}
        {savedRuleset(id) && (
          <Button icon="copy" onClick={() => attempt(() => storeAndOpen(copyOf(ruleset)))}>
            Edit a copy
          </Button>
        )}
        {isOwn && (
          <ConfirmButton
            question={`Delete ${name}?`}
            detail="It goes from all your devices. Injuries gained under it stay, and heal as before."
            answer="Delete it"
            onConfirm={() => attempt(() => remove(id))}
          >
            Delete
          </ConfirmButton>
        )}
      </RulesetStatus>
    </section>
  );
}

export function RulesetList(): JSX.Element {
  const saved = library.value?.rulesets ?? [];
  // Deleted on another device while they had edits here.
  const orphans = [...drafts.value].flatMap(([id, { ruleset }]) => (savedRuleset(id) ? [] : ruleset));
  const ownFirst = [...orphans, ...saved].sort((a, b) => +isBuiltIn(a.id) - +isBuiltIn(b.id));
  return (
    <>
      <Title>House rules</Title>
      <p>
        Paste your group's injury table, or the code that your DM sent. Or copy a built-in ruleset and change
        it.
      </p>
      <div class="row">
        <Button look="primary" onClick={() => go({ to: "import" })}>
          Import a table or a code
        </Button>
        <Button icon="add" onClick={() => attempt(() => storeAndOpen(emptyRuleset("My house rules")))}>
          Start empty
        </Button>
      </div>
      {ownFirst.map((ruleset) => (
        <RulesetCard key={ruleset.id} ruleset={ruleset} />
      ))}
    </>
  );
}
