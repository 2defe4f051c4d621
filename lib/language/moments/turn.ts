import { choice } from "../fields";
import { moment } from "../kind";

export const turn = moment(
  "turn",
  { at: choice("When", { start: "As your turn starts", end: "As your turn ends" }, "start") },
  {
    label: "Each turn",
    only: "injury",
    lead: "at",
    occasion: () => "turn",
    words: ({ at }) => `the ${at} of your turn`,
    matches: ({ at }, now) => now.is === (at === "start" ? "turnStart" : "turnEnd"),
  },
);
