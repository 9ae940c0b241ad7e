import { existsSync, readFileSync } from "node:fs";

/**
 * The folder and version of the `turnwire` package. This module lies at one depth in the workspace
 * and at another in the bundle, and Node lets no workspace package import from above itself.
 */
export function findPackage(): { root: URL; version: string } {
  for (let root = new URL(".", import.meta.url); ; root = new URL("..", root)) {
    const manifest = new URL("package.json", root);
    if (existsSync(manifest)) {
      const { name, version } = JSON.parse(readFileSync(manifest, "utf8"));
      if (name === "turnwire") return { root, version };
    }
    if (new URL("..", root).href === root.href) throw new Error("turnwire is not fully installed");
  }
}
