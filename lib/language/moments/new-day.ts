import { moment } from "../kind";

export const newDay = moment(
  "newDay",
  {},
  {
    label: "Each new day",
    only: "injury",
    lead: "on",
    words: () => "each new day",
    matches: (_, now) => now.is === "newDay",
  },
);
