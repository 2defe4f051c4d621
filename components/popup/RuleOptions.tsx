import type { JSX } from "preact";
import { call } from "../../lib/protocol/call";
import type { Settings } from "../../lib/store/settings";
import { Check } from "../common/fields";
import { attempt, useStored } from "../pages/stored";

const SWITCHES = [
  ["oneInjuryPerHit", "One injury per hit at most"],
  ["tempCounts", "What temp HP soak up counts toward a big hit"],
  ["marks", "Mark affected rolls on the sheet"],
] as const;

const DAYS = [0, 1, 2, 3, 4, 5, 6, 7];

export function RuleOptions(): JSX.Element | null {
  const settings = useStored(() => call("settings"));
  if (!settings) return null;
  const change = (change: Partial<Settings>): Promise<boolean> =>
    attempt(() => call("changeSettings", change));
  return (
    <fieldset>
      <legend>Options</legend>
      {SWITCHES.map(([option, label]) => (
        <Check key={option} checked={settings[option]} onChange={(on) => change({ [option]: on })}>
          {label}
        </Check>
      ))}
      <label class="check">
        <select
          value={settings.daysPerLongRest}
          onChange={({ currentTarget }) => change({ daysPerLongRest: Number(currentTarget.value) })}
        >
          {DAYS.map((days) => (
            <option key={days} value={days}>
              {days}
            </option>
          ))}
        </select>
        Days that a long rest takes
      </label>
    </fieldset>
  );
}
