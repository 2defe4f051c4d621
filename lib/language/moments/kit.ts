import { moment } from "../kind";

export const kit = moment(
  "kit",
  {},
  {
    label: "A healer's kit",
    only: "injury",
    lead: "after",
    words: () => "a healer's kit",
    matches: (_, now) => now.is === "kit",
  },
);
