/** Where the things are that the extension must keep clear of, in px from the window's corner. */
import { find, findAll } from "./selectors";

export interface Area {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

export interface Room {
  width: number;
  height: number;
  sheet?: Area;
  /** While it is open. */
  sidebar?: Area;
  diceButton?: Area;
  /** The HP box, and the sidebar's fields and buttons. */
  controls: Area[];
  /** Where the attacks' roll buttons end. */
  attacksRight: number;
}

function areaOf(element?: Element): Area | undefined {
  if (!element) return undefined;
  const { left, right, top, bottom, width } = element.getBoundingClientRect();
  return width > 0 ? { left, right, top, bottom } : undefined;
}

function areasOf(elements: (Element | undefined)[]): Area[] {
  return elements.flatMap((element) => areaOf(element) ?? []);
}

/** The sidebar, unless it is hidden. */
function openSidebar(): HTMLElement | undefined {
  const sidebar = find("sidebar");
  return sidebar && find("paneHeading", sidebar) && sidebar;
}

export function measureRoom(box?: HTMLElement): Room {
  const sidebar = openSidebar();
  const attacks = areasOf(findAll("attack").flatMap((row) => findAll("rollButton", row)));
  return {
    width: document.documentElement.clientWidth,
    height: innerHeight,
    sheet: areaOf(find("sheetBody")),
    sidebar: areaOf(sidebar),
    diceButton: areaOf(find("diceButton")),
    controls: areasOf([box, ...(sidebar?.querySelectorAll("input, select, button") ?? [])]),
    attacksRight: Math.max(0, ...attacks.map(({ right }) => right)),
  };
}

/** Calls back when scrolling or a growing pane has moved things. The function returned looks for a new pane. */
export function watchRoom(onMoved: () => void, signal: AbortSignal): () => void {
  const panes = new ResizeObserver(onMoved);
  let pane: HTMLElement | undefined;
  addEventListener("scrollend", onMoved, { capture: true, passive: true, signal });
  signal.addEventListener("abort", () => panes.disconnect());
  return () => {
    const sidebar = openSidebar();
    const now = sidebar && find("paneContent", sidebar);
    if (now === pane) return;
    panes.disconnect();
    pane = now;
    // The real pane scrolls, so it is what it holds that grows.
    for (const part of pane ? [pane, ...pane.children] : []) panes.observe(part);
  };
}
