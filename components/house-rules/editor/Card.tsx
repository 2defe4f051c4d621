import type { ComponentChildren, JSX } from "preact";
import { IconButton } from "../../common/Button";
import { controlId } from "./focus";

interface Props {
  path: string;
  noun: string;
  label: string;
  heading?: string;
  /** Further buttons. */
  tools?: ComponentChildren;
  onRemove: () => void;
  children: ComponentChildren;
}

/** One moment, step, effect or cure: its name, its fields and a button that removes it. */
export function Card({ path, noun, label, heading = label, tools, onRemove, children }: Props): JSX.Element {
  return (
    <fieldset class="kind" aria-label={label} id={controlId(path)} tabIndex={-1}>
      <b>{heading}</b>
      <div class="fields">{children}</div>
      <div class="tools">
        {tools}
        <IconButton icon="close" label={`Remove ${noun}: ${label}`} onClick={onRemove} />
      </div>
    </fieldset>
  );
}
