import { existsSync, readdirSync } from "node:fs";

/** The source file behind each public path, such as `validators/chat`. */
type Entries = Record<string, string>;

const VALIDATORS = "packages/validators/src";

export const families: Entries = eachFolder("validators", `${VALIDATORS}/generated`);

/** These hold little or no code of their own. */
export const facades: Entries = {
  ...eachFolder("types", "packages/types/src/generated"),
  validators: `${VALIDATORS}/index.ts`,
  "runtime/v2": `${VALIDATORS}/runtime-v2.ts`,
};

export const behaviour: Entries = {
  ...eachFolder("providers", "packages/providers/src"),
  ...eachFolder("adapters", "packages/adapters/src"),
  providers: "packages/providers/src/index.ts",
  client: "packages/client/src/index.ts",
  core: "packages/core/src/index.ts",
  tools: "packages/core/src/tools/index.ts",
};

/** The hand-written code behind the validators' facades. */
export const runtimeSources: string[] = readdirSync(VALIDATORS, {
  recursive: true,
  encoding: "utf8",
})
  .filter((name) => /^(?!index|runtime|generated)[\w/\\-]+\.ts$/.test(name))
  .map((name) => `${VALIDATORS}/${name}`);

/** A new family, provider format or adapter is published by having a folder with an index. */
function eachFolder(prefix: string, parent: string): Entries {
  const entries = readdirSync(parent).map((name) => [
    `${prefix}/${name}`,
    `${parent}/${name}/index.ts`,
  ]);
  return Object.fromEntries(entries.filter(([, source]) => source && existsSync(source)));
}
