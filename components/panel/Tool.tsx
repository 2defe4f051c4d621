import type { JSX } from "preact";
import type { View } from "../../lib/protocol/view";
import { IconButton } from "../common/Button";
import { useFocus } from "../common/focus";
import type { IconName } from "../common/Icon";
import { AddHitForm } from "./AddHitForm";
import { AddInjuryForm } from "./AddInjuryForm";
import { History } from "./History";
import { MagicForm } from "./MagicForm";
import { RestForm } from "./RestForm";

export interface ToolProps {
  view: View;
  onDone: () => void;
}

const SCREENS = {
  hit: { icon: "hit", label: "Add hit", title: "Add a hit", Screen: AddHitForm },
  injury: { icon: "add", label: "Add injury", title: "Add an injury", Screen: AddInjuryForm },
  magic: { icon: "magic", label: "Magic", title: "Healing magic", Screen: MagicForm },
  rest: { icon: "rest", label: "Rest", title: "Rest, or pass days", Screen: RestForm },
  history: { icon: "history", label: "History", title: "History", Screen: History },
} satisfies Record<
  string,
  { icon: IconName; label: string; title: string; Screen: (props: ToolProps) => JSX.Element | null }
>;

export type ToolName = keyof typeof SCREENS;
export const TOOLS = Object.entries(SCREENS).map(([name, screen]) => ({ name: name as ToolName, ...screen }));

/** A screen that takes the place of the panel's list until it is done. */
export function Tool({ name, view, onDone }: ToolProps & { name: ToolName }): JSX.Element {
  const { title, Screen } = SCREENS[name];
  return (
    <div class="body" ref={useFocus(name)}>
      <div class="row heading">
        <IconButton icon="back" label="Back" onClick={onDone} />
        <h3>{title}</h3>
      </div>
      <Screen view={view} onDone={onDone} />
    </div>
  );
}
