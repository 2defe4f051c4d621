import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../common/Button";
import { focusOn } from "./focus";
import { Select } from "./inputs";

export interface Offer {
  label: string;
  group?: string;
  add: () => void;
}

interface Props {
  /** The list's. A problem with the list as a whole shows here. */
  path: string;
  noun: string;
  offers: Offer[];
  /** Inside another part, it shows its button only once something is chosen. */
  quiet?: boolean;
}

/** Choosing adds nothing by itself, since the arrow keys choose each option that they pass. */
export function Adder({ path, noun, offers, quiet }: Props): JSX.Element {
  const [chosen, setChosen] = useState("");
  const offer = offers.find(({ label }) => label === chosen);
  const add = (): void => {
    offer?.add();
    setChosen("");
    focusOn(path);
  };
  return (
    <div class={quiet ? "adder" : "fields"}>
      <Select
        at={{ value: chosen, path, set: setChosen }}
        label={`New ${noun}`}
        options={offers.map(({ label, group }) => [label, label, group])}
        unlisted={quiet ? `New ${noun}…` : undefined}
      />
      {(offer || !quiet) && (
        <Button icon="add" look={offer && "primary"} disabled={!offer} onClick={add}>
          Add {noun}
        </Button>
      )}
    </div>
  );
}
