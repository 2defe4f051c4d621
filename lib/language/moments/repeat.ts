import { moment } from "../kind";

/** Its steps happen to the injury that is already there, and no second one is gained. */
export const repeat = moment(
  "repeat",
  {},
  {
    label: "Gaining it again while it lasts",
    only: "injury",
    lead: "on",
    words: () => "gaining it again",
    matches: (_, now) => now.is === "repeat",
  },
);
