import { moment } from "../kind";

export const fullHp = moment(
  "fullHp",
  {},
  {
    label: "Healing to full HP",
    only: "injury",
    lead: "after",
    words: () => "healing to full HP",
    matches: (_, now) => now.is === "fullHp",
  },
);
