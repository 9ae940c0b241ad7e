import { join } from "node:path";
import type { Emitter } from "../packages/codegen/src/emit/emitter.js";
import { emitGo } from "../packages/codegen/src/emit/go/emit-go.js";
import { emitPython } from "../packages/codegen/src/emit/python/emit-python.js";
import { emitReference } from "../packages/codegen/src/emit/reference.js";
import { emitCatalog } from "../packages/codegen/src/emit/typescript/catalog.js";
import { emitTypes } from "../packages/codegen/src/emit/typescript/types.js";
import { emitValidators } from "../packages/codegen/src/emit/typescript/validators.js";
import { main } from "../packages/codegen/src/program.js";
import type { Target, Workspace } from "../packages/codegen/src/targets.js";

import { emitPythonTables } from "./python-tables.js";
import { emitCodeTables } from "./reference/code-tables.js";
import { emitCodegenTables } from "./reference/codegen-tables.js";
export function runInWorkspace(root: string, args: string[]): Promise<void> {
  return main(args, turnwireWorkspace(root));
}

/** The layout of Turnwire's own repository. */
function turnwireWorkspace(root: string): Workspace {
  const owned = (lang: string, folder: string, emit: Emitter): Target => ({
    lang,
    folder: join(root, folder),
    emit,
    exclusive: true,
  });
  const validators = emitValidators({
    runtime: "../../runtime-v2.js",
    types: (family) => `@turnwire/types/${family.name}`,
  });
  return {
    schemas: join(root, "schemas"),
    options: { strict: true, builtIn: true },
    targets: [
      owned("ts", "packages/types/src/generated", emitTypes),
      owned("ts", "packages/validators/src/generated", validators),
      owned("ts", "packages/cli/src/generated", emitCatalog("@turnwire/validators")),
      // These folders also hold other files: the functions' pages, Python's caches, Go's tests.
      {
        lang: "markdown",
        folder: join(root, "docs/reference"),
        emit: async (model) => [
          ...(await emitReference(model)),
          ...emitCodeTables(),
          ...emitCodegenTables(),
        ],
      },
      { lang: "python", folder: join(root, "bindings/python/turnwire"), emit: emitPython },
      {
        lang: "python",
        folder: join(root, "bindings/python/turnwire/core"),
        emit: emitPythonTables,
      },
      { lang: "go", folder: join(root, "bindings/go"), emit: emitGo },
    ],
    folderFor: (lang) => join(root, "bindings", lang),
  };
}
