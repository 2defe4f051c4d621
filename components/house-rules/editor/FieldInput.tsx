/** The control for any field of the rule language, made from the field's own description. */
import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { append, type Cursor, field, items } from "../../../lib/editing/cursor";
import { type Field, type Fields, type Part, startOf } from "../../../lib/language/fields";
import { Button, IconButton } from "../../common/Button";
import { Check } from "../../common/fields";
import { Editing } from "./context";
import { NumberInput, Select, TextInput } from "./inputs";
import { PartList } from "./PartList";

type Values = Record<string, unknown>;

export function FieldInputs({ at, fields }: { at: Cursor<Values>; fields: Fields }): JSX.Element {
  return (
    <>
      {Object.entries(fields).map(([name, described]) => (
        <FieldInput key={name} at={field(at, name)} described={described} />
      ))}
    </>
  );
}

function FieldInput({ at, described }: { at: Cursor<unknown>; described: Field<unknown> }): JSX.Element {
  const { tables, injuries } = useContext(Editing);
  const { label, control, start } = described;
  // The field's description says what its value is, which its type here can't show.
  const as = <T,>(blank: T): Cursor<T> => ({
    ...at,
    value: (at.value ?? blank) as T,
    set: (value) => at.set(start === undefined && value === blank ? undefined : value),
  });
  switch (control.is) {
    case "number":
      return <NumberInput at={as(Number.NaN)} label={label} />;
    case "flag":
      return (
        <Check checked={at.value === true} onChange={as(false).set}>
          {label}
        </Check>
      );
    case "choice":
      return <Select at={as("")} label={label} options={Object.entries(control.options)} />;
    case "table":
    case "injury":
      return (
        <Select
          at={as("")}
          label={label}
          options={(control.is === "table" ? tables : injuries).map(({ id, name }) => [id, name])}
        />
      );
    case "choices": {
      const { value, set } = as<string[]>([]);
      return (
        <fieldset class="damage-types" aria-label={label}>
          {Object.entries(control.options).map(([id, words]) => (
            <Check
              checked={value.includes(id)}
              onChange={(on) => set(on ? [...value, id] : value.filter((other) => other !== id))}
            >
              {words}
            </Check>
          ))}
        </fieldset>
      );
    }
    case "optional":
      return (
        <fieldset class="fields optional" aria-label={label}>
          <Check
            checked={at.value !== undefined}
            onChange={(on) => at.set(on ? control.inner.start : undefined)}
          >
            {label}
          </Check>
          {at.value !== undefined && (
            <div class="details">
              <FieldInput at={at} described={control.inner} />
            </div>
          )}
        </fieldset>
      );
    case "group":
      return <FieldInputs at={as<Values>({})} fields={control.fields} />;
    case "list":
      return (
        <fieldset class="form" aria-label={label}>
          {items(as<Values[]>([])).map((item) => (
            <div class="fields">
              <FieldInputs at={item} fields={control.fields} />
              <IconButton icon="close" label={`Remove ${item.index + 1} of ${label}`} onClick={item.remove} />
            </div>
          ))}
          <Button icon="add" onClick={() => append(as<Values[]>([]), startOf(control.fields))}>
            Add to {label}
          </Button>
        </fieldset>
      );
    case "parts":
      return <PartList at={as<Part[]>([])} family={control.family} legend={label} />;
    default:
      return <TextInput at={as("")} label={label} size={control.is === "phrase" ? "phrase" : "dice"} />;
  }
}
