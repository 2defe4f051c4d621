import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.ts"],
    // The limit only catches a hang: no test here measures speed.
    testTimeout: 120_000,
    // Files share their imports, which cost more than most of them take to run. So `vi.mock` won't work,
    // and a test that stubs a global or the clock must put it back.
    isolate: false,
    maxWorkers: "100%",
  },
});
