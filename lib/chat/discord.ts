/** Talking to Discord, as its API reference describes. None of it has been tried on the live service. */
import * as v from "valibot";
import type { Webhook } from "./webhook";

export type Delivery =
  | { is: "sent"; message: string; content?: string }
  | { is: "early"; waitMs: number }
  /** The post is out of reach: it has been deleted, or its thread archived. A new post reopens the thread. */
  | { is: "gone" }
  /** `dead`: nothing else would get through either. */
  | { is: "failed"; why: string; dead?: boolean };

export const UNANSWERED = "Discord gave no answer, so look in the channel before you send again.";

export const NO_WEBHOOK: Extract<Delivery, { is: "failed" }> = {
  is: "failed",
  dead: true,
  why: "The browser has lost the webhook, or lacks your permission to post. Paste the URL again, under Tell the table.",
};

/** Chrome ends a worker whose request takes 30 seconds. */
const TIMEOUT_MS = 15_000;
const UNKNOWN_MESSAGE = 10_008;
const THREAD_ARCHIVED = 50_083;
const NEEDS_THREAD = 220_001;
const NO_LINK_PREVIEWS = 4;
/** For a 429 that doesn't say how long. */
const USUAL_WAIT_SECONDS = 60;

const ReplySchema = v.fallback(
  v.partial(
    v.object({
      id: v.pipe(v.string(), v.digits()),
      content: v.string(),
      code: v.number(),
      retry_after: v.number(),
    }),
  ),
  {},
);

/** Discord's proxy sends a 429 with no JSON, only this header. */
function retryAfter({ headers }: Response): number {
  const seconds = Number(headers.get("Retry-After"));
  return seconds > 0 ? seconds : USUAL_WAIT_SECONDS;
}

async function request(url: URL, init: RequestInit): Promise<Delivery> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const response = await fetch(url, { ...init, signal, credentials: "omit", redirect: "error" }).catch(
    () => {},
  );
  if (!response) return { is: "failed", why: UNANSWERED };
  const { ok, status } = response;
  const { id, content, code, retry_after } = v.parse(ReplySchema, await response.json().catch(() => {}));
  if (ok && id) return { is: "sent", message: id, content };
  if (ok && init.method === "DELETE") return { is: "gone" };
  if (status === 429) return { is: "early", waitMs: Math.ceil(1000 * (retry_after ?? retryAfter(response))) };
  if ((code === UNKNOWN_MESSAGE || code === THREAD_ARCHIVED) && init.method !== "POST") return { is: "gone" };
  if (code === NEEDS_THREAD)
    return {
      is: "failed",
      dead: true,
      why: "That channel is a forum. Add ?thread_id= and a post's id to the URL.",
    };
  if (status === 401 || status === 404)
    return { is: "failed", dead: true, why: "Discord doesn't know that webhook. Ask your DM for a new URL." };
  return {
    is: "failed",
    why: ok || status >= 500 ? UNANSWERED : `Discord refused it (error ${code ?? status}).`,
  };
}

function urlOf({ path }: Webhook, more = ""): URL {
  return new URL(`https://discord.com/api/v10/webhooks/${path}${more}`);
}

/** Without `message`, of a new one. Without `wait`, Discord reports neither its id nor a failure to save it. */
function messageUrl(webhook: Webhook, message?: string): URL {
  const url = urlOf(webhook, message ? `/messages/${message}` : "?wait=true");
  if (webhook.thread) url.searchParams.set("thread_id", webhook.thread);
  return url;
}

/** Asks after the webhook, and posts nothing. */
export function check(webhook: Webhook): Promise<Delivery> {
  return request(urlOf(webhook), { method: "GET" });
}

/** With `message`, edits that post. */
export function post(webhook: Webhook, content: string, message?: string): Promise<Delivery> {
  return request(messageUrl(webhook, message), {
    method: message ? "PATCH" : "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ content, allowed_mentions: { parse: [] }, flags: NO_LINK_PREVIEWS }),
  });
}

export function readPost(webhook: Webhook, message: string): Promise<Delivery> {
  return request(messageUrl(webhook, message), { method: "GET", cache: "no-store" });
}

/** It has worked if the post is `gone`. */
export function deletePost(webhook: Webhook, message: string): Promise<Delivery> {
  return request(messageUrl(webhook, message), { method: "DELETE" });
}
