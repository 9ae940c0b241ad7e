import { availableParallelism } from "node:os";
import { join } from "node:path";
import { defineConfig } from "vitest/config";

/** Lets a test in any package import a shared helper as `#support/<name>`. */
export const alias = { "#support": join(import.meta.dirname, "test/support") };

const common = { alias, testTimeout: 300_000, hookTimeout: 300_000 };
const inSource = (suffix: string) => [
  `packages/*/src/**/*${suffix}`,
  `{test,conformance}/**/*${suffix}`,
];

/** These run against the tarballs and the wheel, installed outside the checkout. */
const installed = (name: string, folder: string) => ({
  test: {
    ...common,
    name,
    include: [`${folder}/*.test.ts`],
    globalSetup: "test/support/install-packages.ts",
  },
});

export default defineConfig({
  test: {
    // By default one core is left free, which on two cores doubles the time.
    maxWorkers: availableParallelism(),
    projects: [
      {
        test: {
          ...common,
          name: "source",
          include: inSource(".test.ts"),
          exclude: ["test/{package,platforms}/**", "**/*.slow.test.ts"],
          // The files share their modules, so a test that needs `vi.mock` belongs in `slow`.
          isolate: false,
          restoreMocks: true,
          unstubEnvs: true,
          unstubGlobals: true,
        },
      },
      { test: { ...common, name: "slow", include: inSource(".slow.test.ts") } },
      installed("package", "test/package"),
      installed("bindings", "bindings/test"),
      installed("platforms", "test/platforms"),
    ],
  },
});
