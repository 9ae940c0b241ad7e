import { cpSync, mkdtempSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { inject } from "vitest";
import { root, writeFiles } from "./generated-project.js";
import { serve } from "./serve.js";
import { shell } from "./shell.js";

/** Every path that users can import, from the folders that give them. */
export const publicPaths = [
  ...readdirSync(join(root, "schemas")).flatMap((name) => [`types/${name}`, `validators/${name}`]),
  ...readdirSync(join(root, "packages/providers/src"), { recursive: true })
    .filter((path) => path.endsWith("index.ts"))
    .map((path) => join("providers", path, "..")),
  ...["adapters/ai-sdk", "adapters/otel"],
  ...["validators", "runtime/v2", "client", "core", "tools"],
].map((path) => `turnwire/${path}`);

/** A new folder, with the examples, inside the project in which both tarballs are installed. */
export function userFolder(files = {}) {
  const project = inject("project");
  const folder = mkdtempSync(join(project, "user-"));
  cpSync(join(root, "examples"), join(folder, "examples"), { recursive: true });
  const compilerOptions = { strict: true, module: "nodenext", types: ["node"], noEmit: true };
  writeFiles(folder, { "tsconfig.json": { compilerOptions, include: ["*.ts"] }, ...files });
  // The installed commands come first; tsx and the linters of packages are lent by this checkout.
  const bins = [project, root].map((each) => join(each, "node_modules/.bin"));
  const PATH = [...bins, process.env.PATH].join(delimiter);
  return {
    folder,
    run: (script: string) => shell(script, folder, { PATH }),
    serve: (script: string, urls: string[]) => serve(script, urls, folder, { PATH }),
  };
}
