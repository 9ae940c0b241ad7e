import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { targetsFor } from "../../packages/codegen/src/targets.js";
import { root, writeFiles } from "./generated-project.js";

/** The sources behind the paths that generated code imports. */
const paths = {
  "turnwire/client": [join(root, "packages/client/src/index.ts")],
  "turnwire/runtime/v2": [join(root, "packages/validators/src/runtime-v2.ts")],
  "turnwire/validators": [join(root, "packages/validators/src/index.ts")],
  "turnwire/validators/*": [join(root, "packages/validators/src/generated/*/index.ts")],
  "turnwire/types/*": [join(root, "packages/types/src/generated/*/index.ts")],
};

/** Writes a model's TypeScript into a strict project, beside `files`. */
export async function writeProject(folder: string, model, files = {}) {
  for (const target of await targetsFor("ts", folder, { jsonSchema: false })) {
    const emitted = await target.emit(model);
    writeFiles(target.folder, Object.fromEntries(emitted.map(({ path, text }) => [path, text])));
  }
  const compilerOptions = {
    strict: true,
    noEmit: true,
    noUnusedLocals: true,
    skipLibCheck: true,
    module: "nodenext",
    target: "es2023",
    types: [],
    paths,
  };
  writeFiles(folder, {
    "package.json": { type: "module" },
    "tsconfig.json": { compilerOptions },
    ...files,
  });
}

/** Generates a document's client, and imports it: `{ createClient, ApiError, ValidationError }`. */
export async function importClient(model) {
  const folder = mkdtempSync(join(tmpdir(), "turnwire-"));
  try {
    await writeProject(folder, model);
    const { outputFiles } = await build({
      entryPoints: [join(folder, "client", model.families[0].name, "index.ts")],
      bundle: true,
      globalName: "client",
      write: false,
    });
    return new Function(`${outputFiles[0].text}\nreturn client;`)();
  } finally {
    rmSync(folder, { recursive: true });
  }
}
