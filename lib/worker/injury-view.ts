import { describeCure, describePart, describeTrigger } from "../language/describe";
import { kindOf } from "../language/kinds";
import { check } from "../language/moments";
import { loseMaxHp, splint, staunch } from "../language/steps";
import type { Trigger } from "../language/trigger";
import { inTriggers, stepsIn } from "../language/walk";
import type { Action, InjuryView } from "../protocol/view";
import { bleedingWounds } from "../rules/bleeding";
import { type Character, COUNTER_NAMES, type Injury } from "../rules/character";
import { type Progress, progressOf, runningClocks } from "../rules/clocks";
import { uses } from "../rules/gain";
import { effectsOf, nameOf, ruleOf, wordsOfInjury } from "../rules/injuries";
import { newerRule } from "../rules/newer-rule";
import { ACT_NAMES } from "../rules/tasks/acts";
import { checksFor, checksOf, kitFor } from "../rules/treatments";
import { isRisky } from "../rules/turn-controls";
import { unknownInRule } from "../rulesets/faults";
import type { Ruleset } from "../rulesets/schema";
import { capitalise } from "../rulesets/wording";

export function treatmentsOf(injury: Injury, day: number): Action[] {
  const checks = checksFor(injury, day).map(
    ({ index, trigger, check }): Action => ({
      label: trigger.steps.some(splint.is) ? "Splint" : capitalise(`${check.skill || "Medicine"} check`),
      command: { do: "treat", injury: injury.id, with: "medicine", trigger: index },
    }),
  );
  const kit: Action = { label: "Healer's kit", command: { do: "treat", injury: injury.id, with: "kit" } };
  // Two buttons of one name could not be told apart. The later check comes up once the first is done with.
  return [...checks, ...(kitFor(injury).length > 0 ? [kit] : [])].filter(
    ({ label }, at, all) => all.findIndex((other) => other.label === label) === at,
  );
}

function actsOf(injury: Injury, character: Character): Action[] {
  return (["dash", "use-arm"] as const)
    .filter((act) => isRisky(character, act, [injury]))
    .map((act) => ({
      label: ACT_NAMES[act],
      command: { do: "act", act, injury: act === "use-arm" ? injury.id : undefined },
    }));
}

function progressIn(injury: Injury, trigger: Trigger): Progress | undefined {
  const clock = runningClocks(injury).find((clock) => clock.trigger === trigger);
  const counted = checksOf(injury).find((treatment) => treatment.trigger === trigger)?.check;
  return clock
    ? progressOf(injury, clock)
    : counted && { counter: "checks", done: injury.checks ?? 0, needed: counted.successes };
}

/** Its cures, and what else time or treatment may do to it. What happens in a fight is among the reminders. */
function outlookOf(injury: Injury, ruleset?: Ruleset): { text: string; progress?: Progress }[] {
  const words = wordsOfInjury(injury, ruleset);
  return ruleOf(injury).triggers.flatMap((trigger) => {
    const { when, steps } = trigger;
    const [cure, progress] = [describeCure(trigger, words), progressIn(injury, trigger)];
    const isShownElsewhere = when.some((part) => part.kind === "gained" || kindOf("moment", part)?.occasion);
    const isFirstAid = steps.some(staunch.is) || (steps.some(splint.is) && injury.splintDays !== undefined);
    const hasHadItsTurn =
      !progress && !trigger.while && when.every((part) => check.is(part) || kindOf("moment", part)?.counts);
    if (!cure && (isShownElsewhere || isFirstAid || hasHadItsTurn)) return [];
    if (!progress || progress.needed <= 1)
      return { text: capitalise(cure ?? describeTrigger(trigger, words)) };
    // Where it is only a matter of time, the count says it all.
    const isPlain =
      cure &&
      when.length === 1 &&
      !steps.some(({ kind }) => kind === "save") &&
      progress.counter !== "checks";
    const text =
      cure ??
      (progress.counter === "checks"
        ? describeTrigger(trigger, words)
        : `then ${steps.map((step) => describePart("step", step, words)).join("; then ")}`);
    return { text: isPlain ? "" : capitalise(text), progress };
  });
}

/** `ruleset` is the one that it was gained under, as this device has it now. */
export function injuryView(injury: Injury, character: Character, ruleset?: Ruleset): InjuryView {
  const rule = ruleOf(injury);
  const steps = stepsIn(inTriggers(rule.triggers));
  const outlook = outlookOf(injury, ruleset);
  const counters = new Set([
    ...outlook.flatMap(({ progress }) => progress?.counter ?? []),
    ...(steps.some(loseMaxHp.is) ? (["drain"] as const) : []),
  ]);
  const newer = newerRule(injury, ruleset);
  const tags: [string, unknown, boolean][] = [
    ...(injury.details ?? []).map((detail): [string, unknown, boolean] => [detail, true, false]),
    ["Bleeding", bleedingWounds({ ...character, injuries: [injury] }).length, true],
    ["Staunched", injury.staunched, false],
    ["Splinted", injury.splintDays !== undefined, false],
    ["Tended today", injury.triedOn === character.day, false],
    [`Max HP −${injury.drain}`, injury.drain, true],
  ];
  return {
    id: injury.id,
    name: nameOf(injury),
    note: injury.note ?? "",
    text: rule.text,
    tags: tags.filter(([, holds]) => holds).map(([text, , urgent]) => ({ text, urgent })),
    cures: outlook.map(({ text, progress }) => ({
      text,
      progress: progress && {
        text: `${COUNTER_NAMES[progress.counter]} ${progress.done} of ${progress.needed}`,
        done: progress.done,
        needed: progress.needed,
      },
    })),
    counters: [...counters].map((counter) => ({
      counter,
      label: capitalise(COUNTER_NAMES[counter]),
      value: injury[counter] ?? 0,
    })),
    actions: [...treatmentsOf(injury, character.day), ...actsOf(injury, character)],
    staunched: steps.some(staunch.is) ? Boolean(injury.staunched) : undefined,
    needsAid:
      rule.triggers.some((trigger) => trigger.while === "unaided") ||
      effectsOf(injury).some((part) => kindOf("effect", part)?.unaided?.(part)),
    drains: uses(rule.triggers, "hitDie"),
    update: newer && {
      label: "Bring it up to date",
      command: { do: "update", injury: injury.id },
      changes: newer.changes,
    },
    unknown: injury.custom ? unknownInRule(injury.custom) : [],
  };
}
