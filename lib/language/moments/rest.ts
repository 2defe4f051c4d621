import { choice } from "../fields";
import { moment } from "../kind";

export const rest = moment(
  "rest",
  { rest: choice("Rest", { short: "Short or long", long: "Long" }, "long") },
  {
    label: "A rest",
    only: "injury",
    lead: "after",
    words: (part) => `a ${part.rest} rest`,
    matches: (part, now) => now.is === "rest" && (part.rest === "short" || now.rest === "long"),
  },
);
