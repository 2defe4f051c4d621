import type { JSX } from "preact";
import { append, type Cursor, field, items } from "../../../lib/editing/cursor";
import { endsWithRest } from "../../../lib/language/presets";
import type { Row } from "../../../lib/rulesets/schema";
import { Button } from "../../common/Button";
import { Check } from "../../common/fields";
import { ConfirmButton } from "../ConfirmButton";
import { NumberInput, TextInput } from "./inputs";
import { PartList } from "./PartList";
import { TriggerEditor } from "./TriggerEditor";

export function RowEditor({ at, onDelete }: { at: Cursor<Row>; onDelete: () => void }): JSX.Element {
  const { instead, effects, triggers, name } = at.value;
  // Those left from when the row was an injury stay in reach, since one may hold a problem.
  const showsRule = !instead || effects.length + triggers.length > 0;
  return (
    <div class="row-editor">
      <div class="fields">
        <NumberInput at={field(at, "low")} label="From" />
        <NumberInput at={field(at, "high")} label="To" />
        <TextInput at={field(at, "name")} label="Name" size="phrase" />
        <TextInput at={field(at, "text")} label="Text" size="paragraph" />
      </div>
      <Check checked={instead !== undefined} onChange={(on) => field(at, "instead").set(on ? [] : undefined)}>
        No lasting injury
      </Check>
      {instead && (
        <PartList at={{ ...field(at, "instead"), value: instead }} family="step" legend="Instead" />
      )}
      {showsRule && (
        <>
          {instead && <p class="muted">Effects and cures count only for a lasting injury.</p>}
          <PartList at={field(at, "effects")} family="effect" legend="Effects" />
          {items(field(at, "triggers")).map((trigger) => (
            <TriggerEditor at={trigger} />
          ))}
          <Button icon="add" onClick={() => append(field(at, "triggers"), endsWithRest("long"))}>
            Add cure
          </Button>
        </>
      )}
      <div class="row">
        <ConfirmButton
          question={`Delete ${name.trim() || "this row"}?`}
          detail="A character who has this injury keeps it."
          answer="Delete it"
          onConfirm={onDelete}
        >
          Delete row
        </ConfirmButton>
      </div>
    </div>
  );
}
