import { defineConfig } from "vitest/config";

// Apart from the main suite, since these need Python and Go. `.ci/bindings` runs them.
export default defineConfig({
  test: {
    include: ["bindings/test/*.test.ts"],
    globalSetup: "test/support/install-packages.ts",
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
