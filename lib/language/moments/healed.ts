import { formula } from "../fields";
import { describeFormula } from "../formula";
import { moment } from "../kind";

export const healed = moment(
  "healed",
  { hp: formula("HP", "10") },
  {
    label: "HP healed",
    only: "injury",
    lead: "after",
    words: ({ hp }) => `${describeFormula(hp)} HP of healing`,
    counts: ({ hp }) => ({ counter: "healed", amount: hp, unit: 1 }),
  },
);
