import { join } from "node:path";
import type { Emitter } from "./emit/emitter.js";
import { emitJsonSchemas } from "./emit/json-schema.js";
import { emitPython } from "./emit/python/emit-python.js";
import { emitGo } from "./emit/quicktype/emit-go.js";
import { quicktypeEmitter } from "./emit/quicktype/emit-quicktype.js";
import { emitReference } from "./emit/reference.js";
import { emitTypes } from "./emit/typescript/types.js";
import { emitValidators } from "./emit/typescript/validators.js";

/** An emitter, and the folder that its files go to. */
export interface Target {
  /** The value of `--lang` that selects it. */
  lang: string;
  folder: string;
  emit: Emitter;
  /** Whether the folder holds nothing else, so that `--check` reports any other file in it. */
  exclusive?: boolean;
}

/** What `--lang LANG --out OUT` writes. */
export async function targetsFor(lang: string, out: string): Promise<Target[]> {
  switch (lang) {
    case "ts":
    case "typescript":
      return typeScriptTargets(out);
    case "python":
    case "py":
      return [{ lang: "python", folder: out, emit: emitPython }];
    case "go":
    case "golang":
      return [{ lang: "go", folder: out, emit: emitGo }];
    case "markdown":
      return [{ lang, folder: out, emit: emitReference }];
    default:
      return [{ lang, folder: out, emit: await quicktypeEmitter(lang) }];
  }
}

function typeScriptTargets(out: string): Target[] {
  const validators = emitValidators({
    runtime: "turnwire/runtime",
    types: (family) => `../../types/${family.name}/index.js`,
  });
  return [
    { lang: "ts", folder: join(out, "types"), emit: emitTypes },
    { lang: "ts", folder: join(out, "validators"), emit: validators },
    { lang: "ts", folder: join(out, "json-schema"), emit: emitJsonSchemas },
  ];
}
