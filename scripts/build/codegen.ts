// Builds @turnwire/codegen, which packs on its own. Runs in that package's folder.
import { copyFileSync, rmSync } from "node:fs";
import { build } from "esbuild";

rmSync("dist", { recursive: true, force: true });
await build({
  entryPoints: ["src/bin.ts"],
  outdir: "dist",
  bundle: true,
  // Keeps each lazily imported emitter, and what it needs, out of the runs that do not use it.
  splitting: true,
  packages: "external",
  // The few helpers that the generator shares with the runtime are copied in.
  alias: { "@turnwire/validators/internal": "../validators/src/internal.ts" },
  format: "esm",
  platform: "node",
  target: "node20",
  logLevel: "warning",
});
copyFileSync("../../LICENSE", "dist/LICENSE");
