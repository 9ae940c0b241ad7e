import { join } from "node:path";
import { defineConfig } from "vitest/config";

/** Lets a test in any package import a shared helper as `#support/<name>`. */
export const alias = { "#support": join(import.meta.dirname, "test/support") };

const common = { alias, testTimeout: 180_000, hookTimeout: 300_000 };
const installed = { ...common, globalSetup: "test/support/install-packages.ts" };
const RELEASED_PROGRAM = "test/release/installed.test.ts";

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          ...common,
          name: "source",
          include: ["packages/*/src/**/*.test.ts", "test/**/*.test.ts"],
          exclude: ["test/package/**", "test/platforms/**", RELEASED_PROGRAM],
        },
      },
      // These two run against the packed tarballs, installed outside the checkout.
      {
        test: {
          ...installed,
          name: "package",
          include: ["test/package/*.test.ts", RELEASED_PROGRAM],
        },
      },
      // This one needs Chromium and a second Node, which .ci/run installs.
      { test: { ...installed, name: "platforms", include: ["test/platforms/*.test.ts"] } },
    ],
  },
});
