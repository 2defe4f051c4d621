import { ImportError } from "../../lib/import";

export type OrRefusal<T> = { ok: T } | { refusal: string };

/** Turns a refusal into words to show in place of the result. */
export function orRefusal<T>(work: () => T): OrRefusal<T> {
  try {
    return { ok: work() };
  } catch (error) {
    if (error instanceof ImportError) return { refusal: error.message };
    throw error;
  }
}
