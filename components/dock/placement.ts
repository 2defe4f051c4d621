import type { PanelPlace } from "../../lib/protocol/sheet-api";
import type { Area, Room } from "../../lib/sheet/room";

const GAP = 8;
const CARD_WIDTH = 360;
/** The panel and the strip: the least that they can be read in, and the most that they have use for. */
const [NARROWEST, WIDEST] = [276, 340];
/** A question and its field. With less, something has to be covered. */
const LOWEST = 96;

export interface Placement extends Area {
  /** Of the panel or the strip, and of the prompt. */
  width: number;
  cardWidth: number;
  /** The prompt goes above the panel, not beside it. */
  stacked: boolean;
  /** The sidebar leaves no room for the panel. */
  crowded: boolean;
}

/** The tallest stretch between `left` and `right` that has none of `obstacles` in it. */
function tallestGap(left: number, right: number, height: number, obstacles: Area[]): [number, number] {
  const inTheWay = obstacles.filter((area) => area.left < right && area.right > left && area.top < height);
  let [best, top]: [[number, number], number] = [[0, 0], 0];
  for (const next of [...inTheWay.sort((a, b) => a.top - b.top), { top: height, bottom: height }]) {
    if (next.top - top >= best[1] - best[0]) best = [top, next.top];
    top = Math.max(top, next.bottom);
  }
  return best[1] - best[0] >= LOWEST + 2 * GAP ? best : [height - LOWEST - 2 * GAP, height];
}

/** From side to side: beside the sidebar if there is room, and beside the dice button if it has to be. */
function freeStretch(
  { width, sidebar, diceButton }: Room,
  side: PanelPlace["side"],
): [number, number, boolean] {
  const fits = (room: number): boolean => room >= NARROWEST + 2 * GAP;
  const [before, after] = sidebar ? [sidebar.left, width - sidebar.right] : [width, width];
  const goesBefore = fits(side === "left" ? before : after) ? side === "left" : before > after;
  const free = goesBefore ? before : after;
  const crowded = Boolean(sidebar) && !fits(free);
  const [left, right] = crowded ? [0, width] : goesBefore ? [0, free] : [width - free, width];
  const pastDice = Math.max(left, diceButton?.right ?? 0);
  const stepsAside = (side === "right" || crowded) && fits(right - pastDice);
  return [stepsAside ? pastDice : left, right, crowded];
}

/** The part of the window that the dock may use. */
export function placeDock(room: Room, { side, open }: PanelPlace): Placement {
  const { height, sheet, controls, diceButton, attacksRight } = room;
  const [start, end, crowded] = freeStretch(room, side);
  const free = end - start - 2 * GAP;
  const margin = (side === "left" ? (sheet?.left ?? 0) - start : end - (sheet?.right ?? end)) - 2 * GAP;
  // A margin covers nothing. Failing that, the attacks' buttons are what a fight needs most.
  const clear = margin >= NARROWEST ? margin : side === "left" ? WIDEST : end - attacksRight - 2 * GAP;
  const width = Math.min(free, WIDEST, Math.max(NARROWEST, free < 2 * NARROWEST ? free : clear));
  const cardWidth = Math.min(free, CARD_WIDTH, margin >= NARROWEST ? margin : CARD_WIDTH);
  const stacked = !open || free < width + GAP + cardWidth;
  const used = stacked ? Math.max(width, cardWidth) : width + GAP + cardWidth;
  const left = side === "left" ? start + GAP : end - GAP - used;
  const [top, bottom] = tallestGap(
    left,
    left + used,
    height,
    diceButton ? [...controls, diceButton] : controls,
  );
  return {
    left,
    right: left + used,
    top: top + GAP,
    bottom: bottom - GAP,
    width,
    cardWidth,
    stacked,
    crowded,
  };
}
