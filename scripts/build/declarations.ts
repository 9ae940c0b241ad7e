import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import config from "../../tsconfig.build.json" with { type: "json" };
import { importPath } from "./import-path.js";

const { outDir, rootDir, paths } = config.compilerOptions;

/** Emits a declaration for each source file, and beside each bundle one that points to its own. */
export function emitDeclarations(entries: Record<string, string>): void {
  const tsc = ["node_modules/typescript/bin/tsc", "--project", "tsconfig.build.json"];
  execFileSync(process.execPath, tsc, { stdio: "inherit" });

  const names = readdirSync(outDir, { recursive: true, encoding: "utf8" });
  for (const file of names.filter((name) => name.endsWith(".d.ts")).map((n) => join(outDir, n))) {
    // The workspace's package names mean nothing once it is one installed package.
    const text = readFileSync(file, "utf8").replace(
      /"(@turnwire\/[^"]+)"/g,
      (_, specifier) => `"${importPath(file, declarationOf(sourceOf(specifier)))}"`,
    );
    writeFileSync(file, text);
  }
  for (const [path, source] of Object.entries(entries)) {
    const file = `dist/${path}.d.ts`;
    writeFileSync(file, `export * from "${importPath(file, declarationOf(source))}";\n`);
  }
}

/** The first pattern that fits decides, so tsconfig.build.json lists the narrower ones first. */
function sourceOf(specifier: string): string {
  for (const [pattern, [source = ""]] of Object.entries(paths)) {
    const match = new RegExp(`^${pattern.replace("*", "(.+)")}$`).exec(specifier);
    if (match) return source.replace("*", match[1] ?? "");
  }
  throw new Error(`tsconfig.build.json has no path for ${specifier}`);
}

function declarationOf(source: string): string {
  return join(outDir, relative(rootDir, source)).replace(/\.ts$/, ".js");
}
