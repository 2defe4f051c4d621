/** The limits on whatever a user pastes or opens. */

export const MAX_BYTES = 1024 * 1024;
export const MAX_NESTING = 100;

/** Every refusal of a file, a paste or a code. The message is for the user. */
export class ImportError extends Error {}

export function checkBytes(bytes: number, what = "This"): void {
  if (bytes > MAX_BYTES) throw new ImportError(`${what} is over the limit of 1 MB.`);
}

export function checkSize(text: string, what?: string): void {
  // No character takes less than a byte, so a huge paste is refused before it is encoded.
  checkBytes(text.length, what);
  checkBytes(new TextEncoder().encode(text).length, what);
}

export function checkNesting(depth: number, what: string): void {
  if (depth > MAX_NESTING) {
    throw new ImportError(`${what} is nested too deeply: the nesting limit is 100 levels.`);
  }
}
