import type { JSX } from "preact";
import { newTrigger } from "../../../lib/editing/create";
import { append, type Cursor, field, items } from "../../../lib/editing/cursor";
import type { Ruleset } from "../../../lib/rulesets/schema";
import { LIMITS } from "../../../lib/rulesets/values";
import { Button } from "../../common/Button";
import { Chance } from "./Chance";
import { TriggerEditor } from "./TriggerEditor";

export function Triggers({ at }: { at: Cursor<Ruleset> }): JSX.Element {
  const triggers = field(at, "triggers");
  const [first] = at.value.tables;
  return (
    <section class="form" aria-label="Triggers">
      <div class="row heading">
        <h3>Triggers</h3>
        <Button
          icon="add"
          disabled={!first || triggers.value.length >= LIMITS.triggers}
          onClick={() => first && append(triggers, newTrigger(first.id))}
        >
          Add trigger
        </Button>
      </div>
      {items(triggers).map((trigger) => (
        <TriggerEditor at={trigger} />
      ))}
      {triggers.value.length > 0 ? (
        <Chance ruleset={at.value} />
      ) : (
        <p class="muted">
          A trigger says which hits lead to a table.{" "}
          {first ? "With none, no hit does." : "Add a table first."}
        </p>
      )}
    </section>
  );
}
