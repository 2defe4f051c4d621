import { afterEach, expect, test, vi } from "vitest";
import { post } from "../../lib/chat/discord";

const WEBHOOK = { path: "12/token", thread: "34" };
const answer = (response: Response) => vi.stubGlobal("fetch", async () => response);

afterEach(() => {
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
});

test.each([
  ["its JSON", '{"retry_after":0.25}', { "Retry-After": "1" }, 250],
  ["its header, where it has no JSON", "<html>", { "Retry-After": "300" }, 300_000],
  ["a minute, where it doesn't say", "<html>", {}, 60_000],
  ["a minute, where its header is no number", "", { "Retry-After": "soon" }, 60_000],
])("the wait after a 429 goes by %s", async (_, body, headers, waitMs) => {
  answer(new Response(body, { status: 429, headers }));
  expect(await post(WEBHOOK, "Limp")).toEqual({ is: "early", waitMs });
});

test("an edit in an archived thread is to be posted anew, and a new post refused there is held", async () => {
  answer(Response.json({ code: 50083 }, { status: 400 }));
  expect(await post(WEBHOOK, "Undone", "901")).toEqual({ is: "gone" });
  answer(Response.json({ code: 50083 }, { status: 400 }));
  expect(await post(WEBHOOK, "Undone")).toEqual({ is: "failed", why: "Discord refused it (error 50083)." });
});

test("Firefox is asked for the data collection that its manifest declares as optional", async () => {
  vi.stubEnv("FIREFOX", "true");
  const { DISCORD_PERMISSIONS, NOT_PERMITTED } = await import("../../lib/chat/permissions");
  const { default: config } = await import("../../wxt.config");
  const { gecko } = config.manifest({ browser: "firefox" }).browser_specific_settings;
  expect(gecko.data_collection_permissions).toEqual({ required: ["none"], optional: ["websiteContent"] });
  expect(DISCORD_PERMISSIONS.data_collection).toEqual(["websiteContent"]);
  expect(NOT_PERMITTED).toContain("website content");
});
