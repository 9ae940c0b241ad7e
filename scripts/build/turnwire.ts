// Builds the root package into dist/. It needs no pnpm and no workspace links, since an install
// from git has neither.
import { copyFileSync, rmSync } from "node:fs";
import { bundle } from "./bundle.js";
import { emitDeclarations } from "./declarations.js";
import { buildEmbedded } from "./embedded.js";
import { behaviour, facades, families, runtimeSources } from "./entries.js";
import { writeJsonSchemas } from "./json-schemas.js";

const RUNTIME = "dist/chunks/runtime.js";

const builtApart = new Map([
  ...runtimeSources.map((source) => [source, RUNTIME] as const),
  ...Object.entries(families).map(([path, source]) => [source, `dist/${path}.js`] as const),
]);

rmSync("dist", { recursive: true, force: true });

// Each file costs a millisecond or two at import, so a family is just two: its own, and this one,
// which takes in its one small dependency.
const contents = runtimeSources.map((source) => `export * from "./${source}";`).join("\n");
await bundle({
  stdin: { contents, resolveDir: "." },
  outdir: undefined,
  outfile: RUNTIME,
  packages: "bundle",
  minifySyntax: true,
});
copyFileSync("node_modules/leven/license", "dist/chunks/leven.license");

// White space stays, since esbuild would take the marks that tree-shaking needs out with it.
await bundle({ entryPoints: families, minifySyntax: true, minifyIdentifiers: true }, builtApart);
await bundle({ entryPoints: facades }, builtApart);
await bundle(
  {
    entryPoints: { ...behaviour, "cli/bin": "packages/cli/src/bin.ts" },
    // Its table of formats is taken in, since as a dependency it would install all of Ajv.
    alias: { "ajv-formats": "./node_modules/ajv-formats" },
    splitting: true,
    minifySyntax: true,
  },
  builtApart,
);
copyFileSync("node_modules/ajv-formats/LICENSE", "dist/chunks/ajv-formats.license");

emitDeclarations({ ...families, ...facades, ...behaviour });
await writeJsonSchemas();
await buildEmbedded();
