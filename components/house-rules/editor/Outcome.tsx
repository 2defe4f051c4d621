import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Cursor, deep } from "../../../lib/editing/cursor";
import { KINDS } from "../../../lib/language/kinds";
import type { Row } from "../../../lib/rulesets/schema";
import { FieldInputs } from "./FieldInput";
import { Select } from "./inputs";
import { PartList, useNewParts } from "./PartList";

const [LASTING, NOTHING, SEVERAL] = ["A lasting injury", "No injury", "Several steps"];

/** Whether a row is an injury, or what happens in place of one. */
export function Outcome({ at }: { at: Cursor<Row["instead"]> }): JSX.Element {
  const [wantsSeveral, setWantsSeveral] = useState(false);
  const offers = useNewParts("step");
  const steps = at.value;
  const kind = steps?.length === 1 ? KINDS.step.get(steps[0]?.kind ?? "") : undefined;
  const chosen = !steps
    ? LASTING
    : wantsSeveral
      ? SEVERAL
      : steps.length === 0
        ? NOTHING
        : (kind?.label ?? SEVERAL);
  const choose = (label: string): void => {
    setWantsSeveral(label === SEVERAL);
    if (label === LASTING) at.set(undefined);
    else if (label === SEVERAL) at.set(steps ?? []);
    else at.set(offers.filter((offer) => offer.label === label).map(({ part }) => part));
  };
  const list: Cursor<NonNullable<typeof steps>> = {
    ...at,
    value: steps ?? [],
    set(next) {
      setWantsSeveral(true);
      at.set(next);
    },
  };
  return (
    <div class="fields">
      <Select
        at={{ value: chosen, path: "outcome", set: choose }}
        label="Result"
        options={[LASTING, NOTHING, ...offers.map(({ label }) => label), SEVERAL].map((label) => [
          label,
          label,
        ])}
      />
      {chosen === SEVERAL ? (
        <PartList at={list} family="step" legend="Steps, in this order" />
      ) : (
        kind && <FieldInputs at={deep(at, ["0"])} fields={kind.fields} />
      )}
    </div>
  );
}
