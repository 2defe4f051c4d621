/** Keeping drained max HP and the sheet's Max HP Modifier in step, without counting the drain twice. */

export interface MaxHpReading {
  before?: number;
  now: number;
  /** The sheet's Max HP Modifier, where it is on show. */
  modifier?: number;
}

/** The character's max HP without the drain, or nothing once the sheet's own figure is that again. */
export function reckonFullMax(
  full: number | undefined,
  drain: number,
  { before, now, modifier }: MaxHpReading,
): number | undefined {
  const reckoned = (): number => {
    if (full === undefined) return modifier === -drain ? now + drain : now;
    if (now === before || now === full || now === full - drain) return full;
    if (modifier !== undefined) return now - modifier;
    // A rise that is neither the modifier being wiped nor set right is a new level.
    return before !== undefined && now > before ? full + now - before : Math.max(full, now);
  };
  const result = reckoned();
  return drain === 0 && now >= result ? undefined : result;
}

export interface DrainNotice {
  /** The Max HP Modifier that the sheet should have, and the max HP that would give. */
  modifier: number;
  maxHp?: number;
  state: "right" | "missing" | "left over" | "unknown" | "dead";
}

export function drainNotice(
  full: number | undefined,
  drain: number,
  sheetMax?: number,
): DrainNotice | undefined {
  const modifier = 0 - drain;
  if (full === undefined) return drain ? { modifier, state: "unknown" } : undefined;
  const maxHp = Math.max(0, full - drain);
  if (drain === 0)
    return sheetMax !== undefined && sheetMax < full ? { modifier, maxHp, state: "left over" } : undefined;
  if (maxHp === 0) return { modifier, maxHp, state: "dead" };
  return {
    modifier,
    maxHp,
    state: sheetMax === undefined ? "unknown" : sheetMax === maxHp ? "right" : "missing",
  };
}
