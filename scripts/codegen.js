// Runs the generator from source, on this repository. Bundling it first takes a fifth of the time
// that tsx needs to load it file by file, which would be a third of every `generate`.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";

const root = join(import.meta.dirname, "..");
// Inside the package, so that the bundle finds the package's dependencies and `runtime` folder.
const outdir = join(root, "packages/codegen/.cache");

const { outputFiles } = buildSync({
  entryPoints: { entry: join(root, "scripts/workspace.ts") },
  entryNames: "[name]-[hash]",
  outdir,
  outExtension: { ".js": ".mjs" },
  bundle: true,
  splitting: true,
  packages: "external",
  absWorkingDir: root,
  alias: { "@turnwire/validators/internal": "./packages/validators/src/internal.ts" },
  format: "esm",
  platform: "node",
  write: false,
});
mkdirSync(outdir, { recursive: true });
// Files are named by their content, so one that another run is reading is never rewritten.
for (const { path, text } of outputFiles) if (!existsSync(path)) writeFileSync(path, text);

const entry = outputFiles.find(({ path }) => path.startsWith(join(outdir, "entry-")));
const { runInWorkspace } = await import(pathToFileURL(entry.path).href);
await runInWorkspace(root, process.argv.slice(2));
