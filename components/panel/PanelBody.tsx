import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { View } from "../../lib/protocol/view";
import { Button } from "../common/Button";
import { TOOLS, Tool, type ToolName } from "./Tool";
import { UndoBar } from "./UndoBar";

/** All of the panel below its heading: `children`, or the tool that has taken their place, and the buttons. */
export function PanelBody({ view, children }: { view: View; children: ComponentChildren }): JSX.Element {
  const [tool, setTool] = useState<ToolName>();
  // A tool is done when the worker replies, and by then another may be open.
  const closeTool = (): void => setTool((open) => (open === tool ? undefined : open));
  const leaveTool = (event: KeyboardEvent): void => {
    if (event.key !== "Escape" || !tool) return;
    event.stopPropagation();
    setTool(undefined);
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys of the controls in it
    <div class="panel-body" onKeyDown={leaveTool}>
      {tool ? (
        <Tool key={tool} name={tool} view={view} onDone={closeTool} />
      ) : (
        // Without a key it would be given the buttons' element, and they would lose the focus.
        <div key="list" class="body">
          {children}
        </div>
      )}
      <UndoBar view={view} />
      <div class="foot tools">
        {TOOLS.map(({ name, icon, label }) => (
          <Button
            look="tool"
            icon={icon}
            pressed={tool === name}
            onClick={() => setTool(tool === name ? undefined : name)}
          >
            {label}
          </Button>
        ))}
      </div>
    </div>
  );
}
