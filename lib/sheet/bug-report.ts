import { findBox, type Layout, layoutOf } from "./read-hp";
import { find, type SelectorName } from "./selectors";

const EVERYWHERE: SelectorName[] = [
  "sheet",
  "tidbits",
  "name",
  "classes",
  "sidebar",
  "save",
  "saveModifier",
  "speed",
  "sense",
  "skill",
];
const COMPACT: SelectorName[] = ["compactCurrent", "compactMax"];
const IN_BOX: Record<Layout, SelectorName[]> = {
  desktop: ["amount", "currentLabel", "tempLabel", "max"],
  tablet: COMPACT,
  phone: COMPACT,
};

/** Names of hooks only: no text from the page, and no address. */
export function bugReport(version: string): string {
  const box = findBox();
  const layout = box && layoutOf(box);
  const missed = [
    ...(layout ? IN_BOX[layout].filter((name) => !find(name, box)) : ["desktopBox", "compactBox", "amount"]),
    ...EVERYWHERE.filter((name) => !find(name)),
  ];
  return [
    `Lingering Injuries ${version} can't read this sheet.`,
    `Layout: ${layout ?? "unknown"}, ${innerWidth} px wide`,
    `Hooks missed: ${missed.join(", ") || "none"}`,
  ].join("\n");
}
