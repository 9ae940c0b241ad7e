import { existsSync, readdirSync } from "node:fs";

/** The source file behind each public path, such as `validators/chat`. */
export function publicEntries(): Record<string, string> {
  return {
    ...eachFolder("types", "packages/types/src/generated"),
    ...eachFolder("validators", "packages/validators/src/generated"),
    ...eachFolder("providers", "packages/providers/src"),
    validators: "packages/validators/src/index.ts",
    runtime: "packages/validators/src/runtime.ts",
    core: "packages/core/src/index.ts",
    tools: "packages/core/src/tools/index.ts",
  };
}

/** A new family or provider format is published by having a folder with an index. */
function eachFolder(prefix: string, parent: string): Record<string, string> {
  const entries = readdirSync(parent).map((name) => [
    `${prefix}/${name}`,
    `${parent}/${name}/index.ts`,
  ]);
  return Object.fromEntries(entries.filter(([, source]) => source && existsSync(source)));
}
