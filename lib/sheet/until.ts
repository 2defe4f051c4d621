const STEP_MS = 25;
const STEPS = 40;

export function pause(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, STEP_MS));
}

/** Gives the sheet about a second to redraw. Returns what `check` last found. */
export async function until<T>(check: () => T): Promise<T> {
  for (let step = 0; step < STEPS && !check(); step++) await pause();
  return check();
}
