// Builds the root package into dist/. It needs no pnpm and no workspace links, since an install
// from git has neither.
import { rmSync } from "node:fs";
import { build } from "esbuild";
import { emitDeclarations } from "./declarations.js";
import { publicEntries } from "./entries.js";

const entries = publicEntries();

rmSync("dist", { recursive: true, force: true });
// A few shared chunks load several times faster than a module for each type, and still tree-shake.
await build({
  entryPoints: { ...entries, "cli/bin": "packages/cli/src/bin.ts" },
  tsconfig: "tsconfig.build.json",
  outdir: "dist",
  chunkNames: "chunks/[hash]",
  bundle: true,
  splitting: true,
  packages: "external",
  format: "esm",
  platform: "neutral",
  target: "es2022",
  logLevel: "warning",
});
emitDeclarations(entries);
