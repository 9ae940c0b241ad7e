import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, sep } from "node:path";
import type { EmittedFile } from "./emitter.js";

const EXTENSIONS = { python: ".py", go: ".go" };

/** The source files in this package's `runtime` folder, which are copied into generated code. */
export function runtimeFiles(language: keyof typeof EXTENSIONS): EmittedFile[] {
  const manifest = createRequire(import.meta.url).resolve("@turnwire/codegen/package.json");
  const folder = join(dirname(manifest), "runtime", language);
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(EXTENSIONS[language]))
    .sort()
    .map((path) => ({
      path: path.replaceAll(sep, "/"),
      text: readFileSync(join(folder, path), "utf8"),
    }));
}
