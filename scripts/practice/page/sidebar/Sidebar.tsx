import type { VNode } from "preact";
import { Button, classes, cssModule, opens } from "../markup";
import { loaded, type Pane, pane, settings } from "../store";
import { ConditionsPane } from "./ConditionsPane";
import { FamiliarPane, VehiclePane, WildShapePane } from "./CreaturePanes";
import { HpPane } from "./HpPane";
import { PaneHeader } from "./parts";
import { RestPane } from "./RestPane";

const css = cssModule("s1d-B");

function close(): void {
  pane.value = undefined;
}

export function closeOnOutsideClick(event: Event): void {
  // The path, not the target: the click may already have unmounted its button.
  const inside = event.composedPath().some((node) => node instanceof Element && node.matches(".ct-sidebar"));
  if (!inside) close();
}

export function closeOnEscape(event: KeyboardEvent): void {
  if (event.key === "Escape") close();
}

function ManagePane(): VNode {
  return (
    <div>
      <PaneHeader>Manage</PaneHeader>
      <button type="button" onClick={opens("short-rest")}>
        Short Rest
      </button>
      <button type="button" onClick={opens("long-rest")}>
        Long Rest
      </button>
    </div>
  );
}

const PANES: Record<Pane, () => VNode | null> = {
  hp: HpPane,
  conditions: ConditionsPane,
  manage: ManagePane,
  "short-rest": () => <RestPane kind="Short" />,
  "long-rest": () => <RestPane kind="Long" />,
  familiar: FamiliarPane,
  vehicle: VehiclePane,
  wildShape: WildShapePane,
};

export function Sidebar(): VNode | null {
  if (!loaded.value) return null;
  const { dark, sidebarSide } = settings.value;
  const Open = pane.value && PANES[pane.value];
  return (
    <>
      <div class={css("mask", !Open && "hidden")} />
      <div>
        <div class="swipeable">
          <div
            class={classes(
              "ct-sidebar",
              css("sidebar", sidebarSide, !Open && "hidden"),
              dark && "ct-sidebar--is-dark-mode",
            )}
            role="dialog"
            aria-label="Information Sidebar"
          >
            <div class="ct-sidebar__inner">
              <div class={css("controls")}>
                <Button onPress={close}>Hide sidebar</Button>
              </div>
              {Open && (
                <div class={css("pane")}>
                  <div class={css("content")} data-scrollable-container="true">
                    <Open />
                  </div>
                </div>
              )}
            </div>
          </div>
        </div>
      </div>
    </>
  );
}
