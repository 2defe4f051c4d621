/** The rolls made with the sheet's own dice. */
import { LISTEN_EVENT, ROLL_EVENT } from "./broker-relay";
import { type HeardRoll, parseRoll } from "./parse-roll";

/** Far longer than any real roll's message. */
const LONGEST_MESSAGE = 50_000;

/** No roll is heard until this has been called. Call it whenever one is expected: once it has worked, it is free. */
export function listenForRolls(): void {
  document.dispatchEvent(new Event(LISTEN_EVENT));
}

function messageIn({ detail }: CustomEvent): unknown {
  try {
    return typeof detail === "string" && detail.length <= LONGEST_MESSAGE ? JSON.parse(detail) : undefined;
  } catch {
    return undefined;
  }
}

/** Reports each of this character's rolls once, when its dice have landed. */
export function hearRolls(character: string, signal: AbortSignal, onRoll: (roll: HeardRoll) => void): void {
  const heard = new Set<string>();
  const hear = (event: Event): void => {
    const roll = parseRoll(messageIn(event as CustomEvent), character);
    if (!roll || heard.has(roll.id)) return;
    heard.add(roll.id);
    onRoll(roll);
  };
  document.addEventListener(ROLL_EVENT, hear, { signal });
}
