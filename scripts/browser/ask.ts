import type { BrowserContext } from "@playwright/test";
import type { Api } from "../../lib/protocol/call";
import type { Response } from "../../lib/protocol/messages";

declare const chrome: { runtime: { sendMessage(request: unknown): Promise<Response> } };

/** Asks the worker directly, from one of the extension's open pages: for setting up what a test is not about. */
export async function ask<M extends keyof Api>(
  context: BrowserContext,
  method: M,
  ...args: Parameters<Api[M]>
): Promise<Awaited<ReturnType<Api[M]>>> {
  const page = context.pages().find((page) => page.url().startsWith("chrome-extension:"));
  if (!page) throw new Error("None of the extension's pages is open to ask from.");
  const response = await page.evaluate((request) => chrome.runtime.sendMessage(request), {
    method,
    args,
  } as unknown);
  if ("error" in response) throw new Error(response.error);
  return response.value as Awaited<ReturnType<Api[M]>>;
}
