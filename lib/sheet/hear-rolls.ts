/** The rolls made with the sheet's own dice. */
import { LISTEN_EVENT, ROLL_EVENT } from "./broker-relay";

/** Far longer than any real roll's message. */
const LONGEST_MESSAGE = 50_000;

/** No roll is heard until this has been called. Call it whenever one is expected: once it has worked, it is free. */
export function listenForRolls(): void {
  document.dispatchEvent(new Event(LISTEN_EVENT));
}

/** Reports the broker's messages that mention this character, as JSON that nobody has checked yet. */
export function hearRolls(character: string, signal: AbortSignal, onMessage: (json: string) => void): void {
  const hear = (event: Event): void => {
    const { detail } = event as CustomEvent<unknown>;
    if (typeof detail === "string" && detail.length <= LONGEST_MESSAGE && detail.includes(character))
      onMessage(detail);
  };
  document.addEventListener(ROLL_EVENT, hear, { signal });
}
