import type { Facts } from "../protocol/facts";
import type { HitPoints, SheetReading } from "../protocol/reading";
import { reckonFullMax } from "../rules/drain";
import { drainOf } from "../rules/status";
import type { LoadedCharacter } from "./loaded-character";

/** A new level raises both numbers, and is no news. */
function changedWhileAway(from: HitPoints, to: HitPoints): boolean {
  const moved = to.current - from.current;
  const tempLost = from.temp !== undefined && to.temp !== undefined && to.temp < from.temp;
  return tempLost || (moved !== 0 && moved !== (to.max ?? 0) - (from.max ?? 0));
}

function remember(known: Facts, read: Facts): Facts {
  const found = Object.fromEntries(Object.entries(read).filter(([, value]) => value !== undefined));
  return { ...known, ...found, modifiers: { ...known.modifiers, ...read.modifiers } };
}

export function applyReading(
  loaded: LoadedCharacter,
  { facts = {}, hp, maxModifier, first }: SheetReading,
): LoadedCharacter {
  const state = {
    ...loaded.state,
    facts: remember(loaded.state.facts, { ...facts, maxHp: hp?.max ?? facts.maxHp }),
  };
  const last = loaded.state.hp;
  if (hp !== undefined) state.hp = hp ?? undefined;
  if (hp && last && changedWhileAway(last, hp))
    state.away = first ? { from: state.away?.from ?? last, to: hp } : undefined;
  return reckoned({ ...loaded, state }, loaded.state.facts.maxHp, maxModifier);
}

/** Keeps the max HP without drain up to date, after the sheet or the drain has changed. */
export function reckoned(
  loaded: LoadedCharacter,
  before: number | undefined,
  modifier?: number,
): LoadedCharacter {
  const now = loaded.state.facts.maxHp;
  if (now === undefined) return loaded;
  const { profile } = loaded;
  const moved = now !== before;
  const fullMaxHp = reckonFullMax(profile.fullMaxHp, drainOf(loaded.game.character), {
    before: moved ? (profile.shownMaxHp ?? before) : now,
    now,
    modifier,
  });
  const shown = moved ? now : (profile.shownMaxHp ?? now);
  return { ...loaded, profile: { ...profile, fullMaxHp, shownMaxHp: fullMaxHp && shown } };
}
