import { defineConfig } from "vitest/config";

const timeouts = { testTimeout: 180_000, hookTimeout: 300_000 };
const installed = { ...timeouts, globalSetup: "test/support/install-packages.ts" };
const RELEASED_PROGRAM = "test/release/installed.test.ts";

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          ...timeouts,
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
