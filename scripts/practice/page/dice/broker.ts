import type { BrokerUse } from "../../api";
import { settings } from "../store";

const subscribers: ((message: unknown) => void)[] = [];
const dispatched: unknown[] = [];

export function emit(message: unknown): void {
  for (const subscriber of subscribers) subscriber(message);
}

export const brokerUse = (): BrokerUse => ({ subscribers: subscribers.length, dispatched });

/** As on the real sheet, it comes some time after the page, and there is no way to unsubscribe. */
export function startBroker(): void {
  const { brokerDelay } = settings.value;
  const broker = {
    subscribe(subscriber: (message: unknown) => void): void {
      subscribers.push(subscriber);
    },
    dispatch(message: unknown): void {
      dispatched.push(message);
      emit(message);
    },
  };
  if (brokerDelay !== null)
    setTimeout(() => Reflect.set(window, Symbol.for("@dndbeyond/message-broker-lib"), broker), brokerDelay);
}
