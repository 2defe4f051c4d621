/** The sheet's message broker can be reached only from the page's own world. This runs there, and passes rolls on. */

/** Events on `document`, which both worlds share. */
export const LISTEN_EVENT = "lingering-injuries:listen";
/** Its detail is JSON, since only a string crosses between the worlds in every browser. */
export const ROLL_EVENT = "lingering-injuries:roll";

const POLL_MS = 250;
const POLLS = 40;

/** It can also `dispatch`, which we never do. */
interface Broker {
  subscribe?(subscriber: (message?: { eventType?: unknown }) => void): void;
}

function passOn(message?: { eventType?: unknown }): void {
  try {
    if (/^dice\/roll\/fulfilled$/i.test(String(message?.eventType)))
      document.dispatchEvent(new CustomEvent(ROLL_EVENT, { detail: JSON.stringify(message) }));
  } catch {
    // This runs inside the sheet's own dispatch, which a malformed message must not break.
  }
}

/** Does nothing until asked. The broker appears after start-up, so each request looks for it for a while. */
export function relayRolls(): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const look = (pollsLeft: number): void => {
    clearTimeout(timer);
    const broker: Broker | undefined = Reflect.get(window, Symbol.for("@dndbeyond/message-broker-lib"));
    if (broker?.subscribe) {
      // There is no known way to unsubscribe, so this happens once in a page's life.
      document.removeEventListener(LISTEN_EVENT, listen);
      broker.subscribe(passOn);
    } else if (pollsLeft > 0) timer = setTimeout(look, POLL_MS, pollsLeft - 1);
  };
  const listen = (): void => look(POLLS);
  document.addEventListener(LISTEN_EVENT, listen);
}
