import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { call } from "../../lib/protocol/call";
import { Button } from "../common/Button";
import { Field, Form } from "../common/fields";
import { useAnswer, useLink } from "../common/link";
import type { ToolProps } from "./Tool";

export function AddInjuryForm({ view, onDone }: ToolProps): JSX.Element {
  const link = useLink();
  const [picked, setPicked] = useState<string>();
  const catalogue = useAnswer(() => call("catalogue"), "") ?? [];
  const rulesets = catalogue.toSorted(
    (a, b) => Number(b.id === view.ruleset.id) - Number(a.id === view.ruleset.id),
  );
  const all = rulesets.flatMap(({ id: ruleset, injuries }) =>
    injuries.map((injury) => ({ ...injury, ruleset })),
  );
  const injury = all.find(({ ruleset, id }) => `${ruleset}/${id}` === picked) ?? all[0];

  const add = async (): Promise<void> => {
    if (injury && (await link.play({ do: "add", ruleset: injury.ruleset, row: injury.id }))) onDone();
  };

  return (
    <Form onSubmit={add}>
      <Field label="Injury">
        <select onChange={({ currentTarget }) => setPicked(currentTarget.value)}>
          {rulesets.map(({ id: ruleset, name, injuries }) => (
            <optgroup key={ruleset} label={name}>
              {injuries.map(({ id, name }) => (
                <option key={id} value={`${ruleset}/${id}`}>
                  {name}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
      </Field>
      <p>{injury?.text}</p>
      <Button look="primary" disabled={!injury}>
        Add
      </Button>
    </Form>
  );
}
