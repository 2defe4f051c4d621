import { flag, number } from "../fields";
import { moment } from "../kind";

export const magic = moment(
  "magic",
  {
    level: number("Lowest level", 1, 1, 9),
    duringRest: flag("Only during a rest"),
    optional: flag("Only if the player wishes"),
  },
  {
    label: "Healing magic",
    only: "injury",
    lead: "after",
    words: ({ level, duringRest, optional }) =>
      `${level === 1 ? "any healing magic" : `healing magic of level ${level}+`}${duringRest ? " during a rest" : ""}${optional ? ", if you wish" : ""}`,
    matches: ({ level, duringRest }, now) =>
      now.is === "magic" && now.casting.level >= level && (!duringRest || Boolean(now.casting.duringRest)),
  },
);
