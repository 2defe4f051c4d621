import type { JSX } from "preact";
import { append, type Cursor, items } from "../../../lib/editing/cursor";
import { describeUnknown } from "../../../lib/language/describe";
import type { Family, Part } from "../../../lib/language/fields";
import { KINDS } from "../../../lib/language/kinds";
import { IconButton } from "../../common/Button";
import { FieldInputs } from "./FieldInput";
import { Select } from "./inputs";

export function PartList({
  at,
  family,
  legend,
}: {
  at: Cursor<Part[]>;
  family: Family;
  legend: string;
}): JSX.Element {
  const kinds = KINDS[family];
  const add = (kind: string): void => append(at, kinds.get(kind)?.start ?? { kind });
  return (
    <fieldset class="form">
      <legend>{legend}</legend>
      {items(at).map((item) => {
        const { label = item.value.kind, fields } = kinds.get(item.value.kind) ?? {};
        return (
          <fieldset class="kind" aria-label={label}>
            <b>{label}</b>
            <div class="fields">
              {fields ? (
                <FieldInputs
                  at={{ ...item, set: (values) => item.set({ ...values, kind: item.value.kind }) }}
                  fields={fields}
                />
              ) : (
                `${describeUnknown(item.value)}. An update will automate this.`
              )}
            </div>
            <IconButton icon="close" label={`Remove ${family}: ${label}`} onClick={item.remove} />
          </fieldset>
        );
      })}
      <Select
        at={{ value: "", path: at.path, set: add }}
        label={`New ${family}`}
        options={[...kinds].map(([kind, { label }]) => [kind, label])}
      />
    </fieldset>
  );
}
