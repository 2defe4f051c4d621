import { type Signal, signal, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { Button, cssModule } from "../markup";
import { notation, type RollRequest, roll } from "./roll";

const css = cssModule("m3n-u");
const AUDIENCES = ["Everyone", "Self", "Dungeon Master"] as const;
const EDGES = { Advantage: "advantage", "Flat (One Die)": undefined, Disadvantage: "disadvantage" } as const;
type Mode = keyof typeof EDGES;

interface Opened {
  request: RollRequest;
  x: number;
  y: number;
}

export const menu = signal<Opened | undefined>(undefined);

export function closeMenu(): void {
  menu.value = undefined;
}

function Choices<T extends string>({ of, chosen }: { of: readonly T[]; chosen: Signal<T> }): VNode {
  return (
    <ul>
      {of.map((choice) => (
        <li>
          <Button
            onPress={() => {
              chosen.value = choice;
            }}
          >
            {choice}
            {chosen.value === choice && <span class={css("check")} />}
          </Button>
        </li>
      ))}
    </ul>
  );
}

/** Choosing only moves a tick. Nothing is rolled until the last button is pressed. */
function OpenMenu({ request, x, y }: Opened): VNode {
  const audience = useSignal<(typeof AUDIENCES)[number]>("Everyone");
  const mode = useSignal<Mode>("Flat (One Die)");
  const submit = (): void => {
    closeMenu();
    roll({ ...request, edge: EDGES[mode.value], secret: audience.value !== "Everyone" });
  };
  return (
    <div class={css("menu")} data-width-locked="1" style={{ "--x": `${x}px`, "--y": `${y}px` }}>
      <Choices of={AUDIENCES} chosen={audience} />
      {request.type !== "damage" && (
        <>
          <p>Roll With:</p>
          <Choices of={Object.keys(EDGES) as Mode[]} chosen={mode} />
        </>
      )}
      <Button class={css("rollButton")} onPress={submit}>
        Roll {notation(request)}
      </Button>
    </div>
  );
}

export function RollMenu(): VNode | null {
  return menu.value ? <OpenMenu {...menu.value} /> : null;
}
