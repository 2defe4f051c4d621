import { expect, test } from "vitest";
import { parseWebhook } from "../../lib/chat/webhook";

test.each([
  "https://discord.com/api/webhooks/12/a-B_c",
  "  https://discord.com/api/v10/webhooks/12/a-B_c/?wait=false\n",
  "https://ptb.discord.com/api/webhooks/12/a-B_c",
  "https://canary.discord.com/api/webhooks/12/a-B_c",
  "HTTPS://DiscordApp.com/api/webhooks/12/a-B_c",
])("%j is a webhook", (url) => expect(parseWebhook(url)).toEqual({ path: "12/a-B_c" }));

test("a thread is kept", () => {
  expect(parseWebhook("https://discord.com/api/webhooks/12/abc?thread_id=34")?.thread).toBe("34");
});

test.each([
  "",
  "discord",
  "http://discord.com/api/webhooks/12/abc",
  "https://discord.com.example/api/webhooks/12/abc",
  "https://discord.com@example.com/api/webhooks/12/abc",
  "https://notdiscord.com/api/webhooks/12/abc",
  "https://discord.com:8443/api/webhooks/12/abc",
  "https://discord.com/channels/12/34",
  "https://discord.com/api/webhooks/12",
  "https://discord.com/api/webhooks/12/abc/messages/5",
  "https://discord.com/api/webhooks/12/abc?thread_id=x",
])("%j is none", (url) => expect(parseWebhook(url)).toBeUndefined());
