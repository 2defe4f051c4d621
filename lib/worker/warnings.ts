/** What the panel says when storage or sync is not as it should be. */
import { characterKey, SETTINGS_KEY } from "../store/documents";
import type { Problem } from "../store/sync";
import { chosenRuleset } from "./context";
import type { LoadedCharacter } from "./loaded-character";

export function warningsFor(loaded: LoadedCharacter, problems: Problem[], fallback: string): string[] {
  const ours = problems.filter(({ key }) => key === characterKey(loaded.id) || key === SETTINGS_KEY);
  const warnings: [unknown, string][] = [
    [!chosenRuleset(loaded), `Your ruleset is deleted or hasn't synced yet, so new hits use ${fallback}.`],
    [
      ours.some(({ why }) => why === "newer"),
      "Another device has a newer version. Update the extension here to sync again.",
    ],
    [
      ours.some(({ why }) => why !== "newer" && why !== "spoiled"),
      "Saved on this device, but not synced. The toolbar popup says why.",
    ],
  ];
  return warnings.filter(([holds]) => holds).map(([, text]) => text);
}
