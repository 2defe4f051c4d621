import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Cursor, field } from "../../../lib/editing/cursor";
import { problemsOf } from "../../../lib/editing/problems";
import type { Ruleset } from "../../../lib/rulesets/schema";
import { injuriesOf } from "../../../lib/rulesets/schema";
import { edit } from "../library";
import { RulesetStatus } from "../RulesetStatus";
import { Title } from "../Title";
import { Editing } from "./context";
import { TextInput } from "./inputs";
import { SaveBar } from "./SaveBar";
import { Tables } from "./Tables";
import { Triggers } from "./Triggers";

export function Editor({ ruleset }: { ruleset: Ruleset }): JSX.Element {
  const editing = useMemo(
    () => ({ tables: ruleset.tables, injuries: injuriesOf(ruleset), problems: problemsOf(ruleset) }),
    [ruleset],
  );
  const at: Cursor<Ruleset> = { value: ruleset, path: "", set: edit };
  return (
    <Editing.Provider value={editing}>
      <Title back>{ruleset.name.trim() || "Unnamed ruleset"}</Title>
      <RulesetStatus id={ruleset.id} />
      <div class="fields">
        <TextInput at={field(at, "name")} label="Ruleset name" size="phrase" />
        <TextInput at={field(at, "summary")} label="Summary for your players" size="paragraph" />
      </div>
      <Triggers at={at} />
      <Tables at={at} />
      <SaveBar ruleset={ruleset} />
    </Editing.Provider>
  );
}
