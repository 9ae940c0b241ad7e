import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    testTimeout: 120_000,
    include: ["packages/*/src/**/*.test.ts", "test/**/*.test.ts"],
  },
});
