import { cpSync, existsSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { root } from "./generated-project.js";
import { scratchFolder } from "./scratch.js";

const UNTRACKED = /(^|[\\/])(node_modules|dist|\.git|\.tools|\.turbo)$/;

/** The repository's files, in a folder where a test may change them. */
export function copyOfCheckout() {
  const copy = scratchFolder();
  cpSync(root, copy, { recursive: true, filter: (path) => !UNTRACKED.test(path) });
  return copy;
}

/** Lends the copy this checkout's dependencies. */
export function withDependencies(copy: string) {
  const packages = readdirSync(join(root, "packages")).map((name) => join("packages", name));
  for (const folder of [".", ...packages]) {
    const installed = join(root, folder, "node_modules");
    if (existsSync(installed))
      symlinkSync(installed, join(copy, folder, "node_modules"), "junction");
  }
  return copy;
}
