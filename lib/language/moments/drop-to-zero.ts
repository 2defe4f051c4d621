import { moment } from "../kind";

export const dropToZero = moment(
  "dropToZero",
  {},
  {
    label: "A drop to 0 HP",
    lead: "on",
    occasion: () => "zero",
    words: () => "a drop to 0 HP",
    matches: (_, now) => now.is === "drop" || (now.is === "hit" && Boolean(now.hit.dropped)),
    severity: () => Number.MAX_SAFE_INTEGER,
  },
);
