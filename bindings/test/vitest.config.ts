import { defineConfig } from "vitest/config";
import { alias } from "../../vitest.config.js";

// Apart from the main suite, since these need Python and Go. `.ci/bindings` runs them.
export default defineConfig({
  test: {
    alias,
    include: ["bindings/test/*.test.ts"],
    globalSetup: "test/support/install-packages.ts",
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
