import type { Span } from "../rulesets/dice";
import { DiceError, diceRange, parseDice, spellDice } from "../rulesets/dice";
import type { Draft } from "./draft";
import { ImportError } from "./limits";
import { quote } from "./text";

const REAL_DICE = [2, 3, 4, 6, 8, 10, 12, 20, 100];
const MAX_FORMULA = 200;
const FORMULA = /(?<![a-z\d])(?:\d+ ?[+] ?)?\d*d(?:\d+|%)(?: ?[-+−–] ?(?:\d*d(?:\d+|%)|\d+))*/gi;

function formulasIn(words: string): string[] {
  return words.replace(/\s+/g, " ").match(FORMULA) ?? [];
}

export function mentionsDie(words: string): boolean {
  return formulasIn(words).length > 0;
}

function spelled(formula: string): string {
  try {
    const die = spellDice(parseDice(formula));
    if (die.length > MAX_FORMULA) throw new DiceError(`A roll is at most ${MAX_FORMULA} characters long.`);
    // Flat numbers are added up by now, and their sum has a limit too.
    parseDice(die);
    return die;
  } catch (error) {
    if (!(error instanceof DiceError)) throw error;
    throw new ImportError(`The die ${quote(formula)} can't be used. ${error.message}`);
  }
}

function fits(formula: string, { low, high }: Span): boolean {
  try {
    const reach = diceRange(parseDice(formula));
    return reach.low === low && reach.high === high;
  } catch (error) {
    if (error instanceof DiceError) return false;
    throw error;
  }
}

function likelyDie({ low, high }: Span): string {
  if (low < 1) return spellDice({ sides: [high - low + 1], flat: low - 1 });
  const severalDice = low <= 4 && high / low >= 4 && REAL_DICE.includes(high / low);
  return severalDice ? `${low}d${high / low}` : `1d${high}`;
}

/** The stated die; else one mentioned above the table that fits its rows; else the likeliest. */
export function chooseDie({ name, die = "", intro = "", rows }: Draft): { die: string; warnings: string[] } {
  const [stated] = formulasIn(die);
  if (stated) {
    const chosen = spelled(stated);
    const isPartial = /[-+*/@×]|\d(?:k|dl|dh|x|r|!)/i.test(die.replace(/\s+/g, " ").replace(stated, "0"));
    return { die: chosen, warnings: isPartial ? [`Of the roll ${quote(die)}, only ${chosen} is used.`] : [] };
  }
  const totals = rows.flatMap(({ low, high }) => [low, high]).filter(Number.isFinite);
  const extent = { low: Math.min(...totals), high: Math.max(...totals) };
  // "3 or less" at the foot of a table says nothing of where the die starts.
  const open = rows.some(({ low }) => low === -Infinity)
    ? { ...extent, low: Math.min(extent.low, 1) }
    : extent;
  const mentioned = formulasIn(`${name}; ${intro}`).find((each) => fits(each, extent) || fits(each, open));
  if (mentioned) return { die: spelled(mentioned), warnings: [] };

  const [titled] = formulasIn(name);
  const guess = spelled(titled ?? likelyDie(open));
  const isPlain = REAL_DICE.some((sides) => guess === `1d${sides}`) && fits(guess, extent);
  return { die: guess, warnings: isPlain ? [] : [`No die is stated, so ${guess} is assumed. Check it.`] };
}
