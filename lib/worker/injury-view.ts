import type { Action, InjuryView } from "../protocol/view";
import type { Character, Injury } from "../rules/character";
import { COUNTER_NAMES } from "../rules/character";
import { bleedsOf, effectsOf, nameOf, progressOf, ruleOf, staunchOf } from "../rules/injuries";
import { ACT_NAMES } from "../rules/steps/acts";
import { kitFor, medicineFor } from "../rules/steps/care";
import { capitalise, describeCure } from "../rulesets/wording";

export function treatmentsOf(injury: Injury, day: number): Action[] {
  const medicine = medicineFor(injury, day);
  const treat = (label: string, using: "medicine" | "kit"): Action => ({
    label,
    command: { do: "treat", injury: injury.id, with: using },
  });
  return [
    ...(medicine ? [treat(medicine.does === "splint" ? "Splint" : "Medicine check", "medicine")] : []),
    ...(kitFor(injury) ? [treat("Healer's kit", "kit")] : []),
  ];
}

function actsOf(injury: Injury): Action[] {
  const risks = [...effectsOf(injury, "prone"), ...effectsOf(injury, "strain")].map(({ on }) => on);
  return (["dash", "use-arm"] as const)
    .filter((act) => risks.includes(act))
    .map((act) => ({
      label: ACT_NAMES[act],
      command: { do: "act", act, injury: act === "use-arm" ? injury.id : undefined },
    }));
}

export function injuryView(injury: Injury, { day }: Character): InjuryView {
  const rule = ruleOf(injury);
  const drains = effectsOf(injury, "drain").length > 0;
  const cures = rule.cures.map((cure) => ({ cure, progress: progressOf(injury, cure) }));
  const counted = cures.flatMap(({ progress }) => (progress && progress.needed > 1 ? progress.counter : []));
  const tags: [string, unknown, boolean][] = [
    ["Bleeding", bleedsOf(injury).length, true],
    ["Staunched", injury.staunched, false],
    ["Splinted", injury.splintDays !== undefined, false],
    ["Tended today", injury.triedOn === day, false],
    [`Max HP −${injury.drain}`, injury.drain, true],
  ];
  return {
    id: injury.id,
    name: nameOf(injury),
    note: injury.note ?? "",
    text: rule.text,
    tags: tags.filter(([, holds]) => holds).map(([text, , urgent]) => ({ text, urgent })),
    cures: cures.map(({ cure, progress }) => {
      if (!progress || !counted.includes(progress.counter)) {
        const amount = cure.kind === "time" && progress && { amount: String(progress.needed) };
        return { text: capitalise(describeCure({ ...cure, ...amount })) };
      }
      const { counter, done, needed } = progress;
      return {
        text: cure.kind === "medicine" ? capitalise(describeCure(cure)) : "",
        progress: { text: `${COUNTER_NAMES[counter]} ${done} of ${needed}`, done, needed },
      };
    }),
    counters: [...counted, ...(drains ? (["drain"] as const) : [])].map((counter) => ({
      counter,
      label: capitalise(COUNTER_NAMES[counter]),
      value: injury[counter] ?? 0,
    })),
    actions: [...treatmentsOf(injury, day), ...actsOf(injury)],
    staunched: staunchOf(injury) && Boolean(injury.staunched),
    needsAid: rule.effects.some((effect) => "unaided" in effect && effect.unaided),
    drains,
  };
}
