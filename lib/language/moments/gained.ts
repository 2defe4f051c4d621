import { moment } from "../kind";

export const gained = moment(
  "gained",
  {},
  {
    label: "Gaining it",
    only: "injury",
    lead: "on",
    words: () => "gaining it",
    matches: (_, now) => now.is === "gained",
  },
);
