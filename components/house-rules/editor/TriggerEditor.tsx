import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import type { Item } from "../../../lib/editing/cursor";
import { describeTrigger, wordsFor } from "../../../lib/language/describe";
import { TRIGGER_FIELDS, type Trigger } from "../../../lib/language/trigger";
import { IconButton } from "../../common/Button";
import { Editing } from "./context";
import { FieldInputs } from "./FieldInput";

export function TriggerEditor({ at }: { at: Item<Trigger> }): JSX.Element {
  const name = `Trigger ${at.index + 1}`;
  const { tables, injuries } = useContext(Editing);
  return (
    <fieldset class="box trigger" aria-label={name}>
      <p>
        <b>{name}.</b> {describeTrigger(at.value, wordsFor(tables, injuries))}.
      </p>
      <IconButton icon="close" label={`Remove ${name.toLowerCase()}`} onClick={at.remove} />
      <FieldInputs at={{ ...at, set: (values) => at.set(values as Trigger) }} fields={TRIGGER_FIELDS} />
    </fieldset>
  );
}
