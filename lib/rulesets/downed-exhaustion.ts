import type { Ruleset } from "./schema";

export const downedExhaustion: Ruleset = {
  id: "downed-exhaustion",
  revision: 1,
  name: "Exhausted When Downed",
  summary: "Each drop to 0 gives a level of exhaustion. There is no save and no table.",
  triggers: [{ when: [{ kind: "dropToZero" }], steps: [{ kind: "exhaustion", levels: 1 }] }],
  tables: [],
};
