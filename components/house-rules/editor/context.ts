import { createContext } from "preact";
import { emptyRuleset } from "../../../lib/editing/create";
import type { Problem } from "../../../lib/editing/problems";
import { wordsFor } from "../../../lib/language/describe";
import type { Place, Words } from "../../../lib/language/kind";
import type { Rule, Ruleset } from "../../../lib/rulesets/schema";

/** What any control may need to know of the whole ruleset. */
export const Editing = createContext<{
  ruleset: Ruleset;
  injuries: Rule[];
  words: Words;
  problems: Problem[];
}>({
  ruleset: emptyRuleset(""),
  injuries: [],
  words: wordsFor(),
  problems: [],
});

/** Where the parts below stand, which decides the kinds on offer. */
export const Within = createContext<Place>("ruleset");
