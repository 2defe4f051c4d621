/**
 * The effects and cures that a DM knows by name. Each is a few of an injury's triggers, of which the editor shows only
 * some fields. A kind needs no entry here: whatever has none is edited as moments and steps.
 */
import type { Part } from "../language/fields";
import * as moments from "../language/moments";
import * as presets from "../language/presets";
import * as steps from "../language/steps";
import type { Trigger } from "../language/trigger";

export interface ShortForm {
  /** In the menu, under its group. */
  label: string;
  group: keyof typeof GROUPS;
  /** On its line, where the group's name is not there to lead into the label. */
  heading?: string;
  /** The fields to show, as `kind.field`, each with a label if it needs another. */
  shows?: (string | [field: string, label: string])[];
  /** Tick boxes, which `triggers` is given in this order. */
  switches?: string[];
  triggers(...ticked: boolean[]): Trigger[];
}

export const GROUPS = {
  lasting: { words: "While it lasts", noun: "effect" },
  unfolding: { words: "As it unfolds", noun: "effect" },
  ending: { words: "Ends with", noun: "cure" },
  helping: { words: "Heals sooner with", noun: "cure" },
} as const;
export type Noun = (typeof GROUPS)[keyof typeof GROUPS]["noun"];

const SAVE = ["save.ability", "save.dc"];
const TIME = ["time.amount", "time.unit"];
const CON_15 = { ability: "con", dc: 15 } as const;

function on(moment: Part, step: Part): () => Trigger[] {
  return () => [{ when: [moment], steps: [step] }];
}

function becoming(when: string, moment: Part, shows: string[] = []): ShortForm {
  return {
    label: `Becomes another injury ${when}`,
    group: "unfolding",
    shows: [...shows, "become.injury"],
    triggers: on(moment, steps.become.start),
  };
}

function cure(label: string, heading: string, moment: Part, shows: string[] = []): ShortForm {
  return { label, group: "ending", heading, shows, triggers: () => [presets.endsWith(moment)] };
}

export const SHORT_FORMS: ShortForm[] = [
  {
    label: "Bleeding",
    group: "lasting",
    shows: ["loseHp.amount", "turn.at", ["check.dc", "Medicine DC"], ["save.dc", "DC to stay closed"]],
    switches: ["It can be staunched"],
    triggers: (staunched) =>
      staunched ? presets.bleedsUntilStaunched("start", "1d4", 10, 10) : [presets.bleeds("start", "1d4")],
  },
  {
    label: "A save before each action",
    group: "lasting",
    shows: [...SAVE, "beforeAct.bonusAndMove"],
    triggers: () => [presets.saveToAct(CON_15)],
  },
  {
    label: "A save each turn to concentrate",
    group: "lasting",
    shows: ["save.dc"],
    triggers: () => [presets.saveToConcentrate(10)],
  },
  {
    label: "Falling prone",
    group: "lasting",
    shows: [["act.act", "When"], ...SAVE, "save.check"],
    switches: ["Only without a cane or crutch", "A roll avoids it"],
    triggers: (unaided, avoided) => [
      presets.proneAfter("dash", avoided ? { ability: "dex", dc: 10 } : undefined, unaided),
    ],
  },
  {
    label: "Damage from strain",
    group: "lasting",
    shows: [
      ["act.act", "When"],
      ["loseHp.amount", "Damage"],
    ],
    triggers: () => [presets.hurtsAfter("dash", "1d4")],
  },
  {
    label: "Lower max HP",
    group: "lasting",
    shows: ["loseMaxHp.amount"],
    triggers: on(moments.gained.start, steps.loseMaxHp.make({ amount: "1d4" })),
  },
  {
    label: "Max HP fall each day",
    group: "lasting",
    shows: ["loseMaxHp.amount"],
    triggers: () => [presets.drainsDaily("hitDie")],
  },

  {
    label: "A save on gaining it",
    group: "unfolding",
    shows: [...SAVE, ["condition.condition", "Or else, for a turn"]],
    triggers: on(moments.gained.start, presets.saveOr(CON_15, steps.turnCondition.start)),
  },
  {
    label: "A follow-up roll",
    group: "unfolding",
    shows: ["followUp.about", "followUp.die", "followUp.results"],
    triggers: on(moments.gained.start, {
      ...steps.followUp.start,
      results: ["Left", "Right"].map((name, at) => ({ low: at + 1, high: at + 1, name, effects: [] })),
    }),
  },
  becoming("after…", moments.time.start, TIME),
  becoming("if gained again", moments.repeat.start),
  becoming("on a critical hit", moments.hit.make({ critical: true })),
  becoming("when treated", moments.check.start, ["check.dc", "check.skill"]),

  cure("Healing magic", "Ends with healing magic", moments.magic.start, [
    "magic.level",
    "magic.duringRest",
    "magic.optional",
  ]),
  cure("A named spell", "Ends with a spell", moments.spell.start, ["spell.spell"]),
  cure("A long rest", "Ends after a long rest", moments.rest.make({ rest: "long" })),
  cure("A short rest", "Ends after a short or long rest", moments.rest.make({ rest: "short" })),
  {
    label: "A save after a long rest",
    group: "ending",
    shows: SAVE,
    triggers: () => [presets.endsWithRestSave(CON_15)],
  },
  cure("Time", "Ends with time", moments.time.start, TIME),
  cure("Medicine checks", "Ends with checks", moments.check.start, [
    "check.dc",
    "check.successes",
    "check.skill",
    "check.oncePerDay",
  ]),
  {
    label: "A splint",
    group: "ending",
    shows: [
      ["check.dc", "Medicine DC"],
      ["time.amount", "Days"],
    ],
    triggers: () => presets.knitsInSplint(10, 28),
  },
  cure("A healer's kit", "Ends with a healer's kit", moments.kit.start),
  cure("HP healed", "Ends with HP healed", moments.healed.start, ["healed.hp"]),
  cure("Healing to full HP", "Ends at full HP", moments.fullHp.start),
  {
    label: "A check that shortens the time",
    group: "helping",
    shows: ["check.dc", "check.skill", "check.once", "shorten.by"],
    triggers: on({ ...moments.check.start, once: true }, steps.shorten.start),
  },
];
