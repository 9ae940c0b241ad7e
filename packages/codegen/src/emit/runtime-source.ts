import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

/** A file of this package's `runtime` folder: Python or Go that is copied into generated code. */
export function runtimeSource(path: string): string {
  return readFileSync(createRequire(import.meta.url).resolve(`#runtime/${path}`), "utf8");
}
