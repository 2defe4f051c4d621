import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { EventView } from "../../lib/protocol/view";
import { MAX_HP, MAX_SPLIT } from "../../lib/rules/limits";
import { Button } from "../common/Button";
import { Check, Form, NumberField, type Values } from "../common/fields";
import { useSession } from "../dock/context";

interface HitEditorProps {
  event: string;
  hit: NonNullable<EventView["hit"]>;
  /** How many hits it starts with. */
  parts: number;
  criticals: boolean;
  onDone: () => void;
}

/** Corrects the amount, or splits a sum into the hits that it was made of. */
export function HitEditor({ event, hit, parts, criticals, onDone }: HitEditorProps): JSX.Element {
  const session = useSession();
  const [count, setCount] = useState(parts);
  const rows = [...Array(count).keys()];

  const save = async (values: Values): Promise<void> => {
    const hits = rows.flatMap((row) => {
      const damage = values.number(`damage${row}`);
      return damage ? { damage, critical: values.ticked(`critical${row}`) } : [];
    });
    if (await session.play({ do: "correct", event, hits, stayedUp: hit.stayedUp })) onDone();
  };

  return (
    <Form onSubmit={save}>
      {count > 1 && <p class="muted">Each hit is judged alone. You entered {hit.damage} in all.</p>}
      {rows.map((row) => (
        <div class="row">
          <NumberField
            label={count > 1 ? `Hit ${row + 1}` : "Damage"}
            name={`damage${row}`}
            min={1}
            max={MAX_HP}
            value={parts === 1 && row === 0 ? hit.damage : undefined}
            optional={row > 0}
          />
          {criticals && (
            <Check name={`critical${row}`} checked={row === 0 && hit.critical}>
              Critical
            </Check>
          )}
        </div>
      ))}
      <div class="row">
        <Button look="primary">Save</Button>
        {count < MAX_SPLIT && (
          <Button icon="add" onClick={() => setCount(count + 1)}>
            Another hit
          </Button>
        )}
        <Button look="quiet" onClick={onDone}>
          Cancel
        </Button>
      </div>
    </Form>
  );
}
