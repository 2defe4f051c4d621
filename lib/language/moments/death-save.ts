import { number } from "../fields";
import { moment } from "../kind";

export const deathSave = moment(
  "deathSave",
  { atMost: number("Its total is at most", 9, -20, 19) },
  {
    label: "A failed death save",
    lead: "on",
    occasion: () => "zero",
    words: ({ atMost }) => (atMost === 9 ? "a failed death save" : `a death save of ${atMost} or less`),
    matches: ({ atMost }, now) => now.is === "deathSave" && now.total <= atMost,
    severity: ({ atMost }) => -atMost,
  },
);
