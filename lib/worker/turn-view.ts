/** What lets a round be played from the strip. */
import type { TurnSave } from "../protocol/view";
import { play } from "../rules/engine";
import type { Context, Game, GameEvent, Note } from "../rules/game";
import { ACT_NAMES } from "../rules/tasks/acts";
import { riskyActs } from "../rules/turn-controls";

export function isRoutine(kind: GameEvent["kind"], notes: Note[]): boolean {
  const isGrave = notes.some(({ kind, outcome }) => kind === "injury" || outcome === "dead");
  return (kind === "startTurn" || kind === "endTurn" || kind === "act") && !isGrave;
}

function hasActed({ log }: Game): boolean {
  const thisTurn = log.slice(log.findLastIndex(({ kind, undone }) => kind === "startTurn" && !undone) + 1);
  return thisTurn.some(
    ({ title, undone }) => !undone && [ACT_NAMES.action, ACT_NAMES.attack, ACT_NAMES.dash].includes(title),
  );
}

/** The saves that this turn's action, and an attack in it, would call for. Each act is tried out, and not kept. */
export function turnSaves(game: Game, context: Context): { actionSave?: TurnSave; attackSave?: TurnSave } {
  if (!game.character.inTurn || game.queue.length > 0 || riskyActs(game.character).length === 0) return {};
  const acted = hasActed(game);
  const saveFor = (act: "action" | "attack"): TurnSave | undefined => {
    const command = { do: "act", act, sameAction: acted || undefined } as const;
    const { question } = play(game, "preview", command, context);
    return question?.ask === "roll" ? { for: ACT_NAMES[act], command, question } : undefined;
  };
  return { actionSave: acted ? undefined : saveFor("action"), attackSave: saveFor("attack") };
}
