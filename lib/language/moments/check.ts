import { blankable, flag, number, optional, parts, phrase } from "../fields";
import { moment } from "../kind";

/** A treatment that someone chooses to try. The trigger's steps follow its last success. */
export const check = moment(
  "check",
  {
    skill: blankable(phrase("Check, if not Medicine")),
    dc: number("DC", 15, 1, 40),
    successes: number("Successes", 1, 1, 100),
    oncePerDay: flag("One try a day"),
    once: flag("Only the first success counts"),
    onFail: optional("Failing does harm", parts("If it fails", "step")),
  },
  {
    label: "A Medicine check, or another",
    only: "injury",
    lead: "after",
    words({ skill, dc, successes, oncePerDay, once, onFail }, words) {
      const name = `DC ${dc} ${skill || "Medicine"} check`;
      const checks = successes > 1 ? `${successes} ${name}s` : `${once ? "the first" : "a"} ${name}`;
      return `${checks}${oncePerDay ? ", one try a day" : ""}${onFail?.length ? ` (if it fails, ${words.steps(onFail)})` : ""}`;
    },
  },
);
