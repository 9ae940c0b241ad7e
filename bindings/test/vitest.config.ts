import { join } from "node:path";
import { defineConfig } from "vitest/config";
import { alias } from "../../vitest.config.js";

// Runs the tests on the checkout's Python package, without packing it.
const python = join(import.meta.dirname, "../python");

export default defineConfig({
  test: {
    alias,
    env: { PYTHONPATH: python },
    include: ["bindings/test/*.test.ts"],
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
