/**
 * A wrong rule is worse than none. These judge a phrase by the words around it that no phrase took, which
 * are given with each phrase blanked out.
 */
const HEDGE =
  /\b(?:if|when|whenever|while|unless|each|every|per|any ?time|next time|after|once|should|might|may|chance|otherwise|either|during|upon|untreated|without|choose|discretion)\b|\bon an? (?:\d|roll|result|fail|success|hit|miss|crit|nat|odd|even)|^\(?\d[\d ,+-]{0,9}(?:(?:and|or) \d+)?[:)=]|\broll \w* ?\d?d\d|\b(?:save|check)\b.* or\b/;
const DENIAL =
  /\b(?:no longer|not|never|cannot|no|immune|immunity|ignores?|removes?|negates?|prevents?|avoids?|resists?|instead of|rather than|costs?|spends?|cures?|as though)\b|\bloses? (?:your |any |the )?$/;
const OTHERS =
  /\b(?:attackers?|enem(?:y|ies)|foes?|opponents?|all(?:y|ies)|creatures|anyone|others|everyone|(?:an?|any|other|another) creature)\b(?!.*(?:[,:]|\band) you\b)/;
const CLAUSE = /[,:.(]| (?:and|but|so) /;
const CARRIES_ON = /(?:^|[:.]|#,?|#.* or)\s?(?:(?:and|or|then|you|also|-) )*$/;

const CURING =
  /\b(?:until|till|heal(?:s|ed)?|cure[sd]?|ends?|ended|remov(?:es?|ed)|restor(?:es?|ed)|recover(?:s|ed|y)?|mend(?:s|ed)?|fix(?:es|ed)?|repair(?:s|ed)?|regrows?|regrown|stop(?:s|ped)?|sta[u]?nch(?:es|ed)?|treat(?:s|ed)|tend|fades?|closes|goes away|reverse[sd]?|resolve[sd]?|lasts|requires)\b/;
const NO_CURE =
  /\b(?:temporar(?:y|ily)|suppress\w*|instead|halves?|(?:reduc|decreas|shorten)(?:es?|ed|s)? (?:the|this|to|recovery|healing)|prevents?|removes? \d|no (?:effect|benefit)s? (?:from|on)|half as)\b/;
const GAINED_FROM = /\b(?:benefits?|hp|advantage|regains?)\b[^,]* from (?:an? |any )?$/;
const NEGATIVE = /\b(?:not|cannot|never|no)\b/;
const EXCEPTION = /\b(?:until|till|except|unless|without|short of|other than|only)\b/;

/** Whether a phrase is said of the injured character, outright. */
export function isSaidOutright(before: string, after: string): boolean {
  const clause = before.split(CLAUSE).at(-1) ?? "";
  const [rest = ""] = after.split(/[,.(]| (?:and|but|until|till) /);
  return !(
    HEDGE.test(before) ||
    HEDGE.test(rest) ||
    DENIAL.test(clause) ||
    OTHERS.test(before) ||
    /^ (?:in|against|for the purpose|to|from|scaled|only)\b/.test(rest)
  );
}

/** Whether a phrase with no subject takes the character as its own. */
export function carriesOn(before: string): boolean {
  return CARRIES_ON.test(before) || (/^you\b(?!.*\byour\b)/.test(before) && /(?:and|or|,) $/.test(before));
}

export function speaksOfCuring(rest: string): boolean {
  return CURING.test(rest);
}

/** Whether a means of healing is said to end the injury, in a sentence about curing. */
export function isSaidToCure(before: string, after: string): boolean {
  const isDenied =
    (NEGATIVE.test(before) && !EXCEPTION.test(before)) ||
    /\b(?:not|cannot|never|no effect)\b/.test(after.split(/ until | unless |[,(] ?(?!but)/)[0] ?? "");
  const [lead = ""] = before.split(",");
  // In "If you are hit, you bleed until you rest", the rest ends only the bleeding.
  const isOfSomethingElse =
    lead !== before && HEDGE.test(lead) && (!lead.includes("#") || /\b(?:until|till)\b/.test(before));
  return !(
    isDenied ||
    GAINED_FROM.test(before) ||
    isOfSomethingElse ||
    NO_CURE.test(before + after) ||
    /but (?:\w+ )?not/.test(after)
  );
}

export function isHedged(before: string): boolean {
  return HEDGE.test(before) || OTHERS.test(before);
}
