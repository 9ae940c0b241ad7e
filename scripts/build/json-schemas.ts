import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { emitJsonSchemas } from "../../packages/codegen/src/emit/json-schema.js";
import { readModel } from "../../packages/codegen/src/read/read-model.js";
import { loadSources } from "../../packages/codegen/src/read/sources.js";

const FOLDER = "bindings/json-schema";

/** The self-contained schemas in both spellings, which ship in the package but are not in git. */
export async function writeJsonSchemas(): Promise<void> {
  const files = await emitJsonSchemas(
    readModel(loadSources("schemas"), { strict: true, builtIn: true }),
  );
  rmSync(FOLDER, { recursive: true, force: true });
  for (const { path, text } of files) {
    mkdirSync(dirname(join(FOLDER, path)), { recursive: true });
    writeFileSync(join(FOLDER, path), text);
  }
}
