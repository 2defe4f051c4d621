/** The status message, as it stands in Discord. */
import crc32 from "crc-32";
import type { Webhook } from "./webhook";

const LAST_LINE = /\n\*Update (\d+)\.[^\n]*\*$/;

/** A post whose answer is lost can never be edited, so a new one says nothing that could go out of date. */
export const PLACEHOLDER = "*A status message follows.*";

/** Tells one webhook and thread from another. It syncs, so the token has no part in it. */
export function channelMark({ path, thread = "" }: Webhook): string {
  return (crc32.str(`${path.split("/")[0]}/${thread}`) >>> 0).toString(36);
}

export function numbered(text: string, update: number): string {
  return `${text}\n*Update ${update}. This message is kept current.*`;
}

export function updateIn(content: string): number {
  return Number(LAST_LINE.exec(content)?.[1] ?? 0);
}

export function markedDisconnected(content: string): string {
  return content.replace(LAST_LINE, "\n*Update $1. Disconnected, so it may be out of date.*");
}
