import { defineConfig } from "@playwright/test";

export default defineConfig({
  projects: [
    { name: "chromium", testDir: "tests/browser" },
    { name: "firefox", testDir: "tests/firefox" },
    { name: "package", testDir: "tests/package", timeout: 600_000 },
  ],
  testMatch: "*.spec.ts",
  globalSetup: "./scripts/browser/global-setup.ts",
  // Twice two cores, since a test spends part of its time waiting for the page's or the worker's timers.
  workers: 4,
  fullyParallel: true,
  retries: 0,
  // These only catch a hang. A busy machine must not fail a test.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: { actionTimeout: 20_000 },
  reporter: "list",
});
