import { find } from "./selectors";

/** What of the window the extension should keep clear of, in px. */
export interface Room {
  width: number;
  /** The open sidebar's edges. */
  sidebar?: { left: number; right: number };
  /** Where the HP box ends when the page is scrolled to the top. */
  boxBottom: number;
}

export function measureRoom(box?: HTMLElement): Room {
  const width = document.documentElement.clientWidth;
  const sidebar = find("sidebar");
  const edges = sidebar && find("paneHeading", sidebar) && sidebar.getBoundingClientRect();
  return {
    width,
    sidebar: edges?.width ? { left: Math.round(edges.left), right: Math.round(edges.right) } : undefined,
    boxBottom: box ? Math.round(box.getBoundingClientRect().bottom + scrollY) : 0,
  };
}
