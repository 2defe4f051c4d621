import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { Field } from "../common/fields";
import { groups } from "./roster";

export function campaignNames(): string[] {
  return groups.value.filter(({ kind }) => kind === "campaign").map(({ name }) => name);
}

/** Offers the campaigns that there are, and takes a new one. `blank` says what an empty field means. */
export function CampaignField({ value, blank }: { value?: string; blank: string }): JSX.Element {
  const list = useId();
  return (
    <>
      <Field label="Campaign">
        <input name="campaign" list={list} defaultValue={value} placeholder={blank} maxLength={200} />
      </Field>
      <datalist id={list}>
        {campaignNames().map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </>
  );
}
