import { createContext } from "preact";
import type { Problem } from "../../../lib/editing/problems";
import type { Rule, Table } from "../../../lib/rulesets/schema";

/** What any control may need to know of the whole ruleset. */
export const Editing = createContext<{ tables: Table[]; injuries: Rule[]; problems: Problem[] }>({
  tables: [],
  injuries: [],
  problems: [],
});
