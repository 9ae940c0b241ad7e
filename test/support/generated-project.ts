import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { readModel } from "../../packages/codegen/src/read/read-model.js";
import { documentSources, sourcesFrom } from "../../packages/codegen/src/read/sources.js";
import { targetsFor } from "../../packages/codegen/src/targets.js";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** Writes each text, or each other value as JSON. */
export function writeFiles(folder: string, files: Record<string, unknown>) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), asText(content));
  }
}

export const modelOf = (files: Record<string, unknown>, options = {}) => {
  const texts = Object.entries(files).map(([path, schema]) => [path, asText(schema)]);
  return readModel(sourcesFrom(new Map(texts), join(root, "schemas")), options);
};

/** The model of a single file, whose family is `api`. It may refer to the `others`. */
export const modelOfDocument = (document: unknown, options = {}, others = {}) => {
  const files = { "api.json": document, ...others };
  const read = (path: string) => (path in files ? asText(files[path]) : undefined);
  return readModel(documentSources(join(root, "api.json"), read), options);
};

/** Generates validators from schemas, keyed by path, and imports them: `{ shop: { OrderSchema } }`. */
export const generateAndImport = (files: Record<string, unknown>) =>
  importValidators(modelOf(files));

/** The same for a single file: `{ OrderSchema }`. */
export const validatorsOf = async (document: unknown, options = {}) =>
  (await importValidators(modelOfDocument(document, options))).api;

export async function importValidators(model, module = "index") {
  const folder = mkdtempSync(join(tmpdir(), "turnwire-"));
  try {
    const target = (await targetsFor("ts", folder)).find((t) => t.folder.endsWith("validators"));
    const emitted = await target.emit(model);
    writeFiles(folder, Object.fromEntries(emitted.map(({ path, text }) => [path, text])));
    const exports = model.families.map(
      ({ name }) => `export * as "${name}" from "./${name}/${module}";`,
    );
    const { outputFiles } = await build({
      stdin: { contents: exports.join("\n"), resolveDir: folder },
      alias: {
        "turnwire/runtime/v2": join(root, "packages/validators/src/runtime-v2.ts"),
        "turnwire/validators": join(root, "packages/validators/src/generated"),
      },
      bundle: true,
      globalName: "families",
      write: false,
    });
    return new Function(`${outputFiles[0].text}\nreturn families;`)();
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const asText = (content: unknown) =>
  typeof content === "string" ? content : JSON.stringify(content, null, 2);
