import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { importPath } from "./import-path.js";

/** No chunk has side effects, so these only slow the import and make users' bundlers warn. */
const BARE_IMPORT = /^import "[./]+(chunks\/)?[A-Z0-9]{8}\.js";\n/gm;

/** `builtApart` maps source files to the bundles that hold them, which are imported, not copied. */
export async function bundle(
  options: BuildOptions,
  builtApart = new Map<string, string>(),
): Promise<void> {
  const { outputFiles = [] } = await build({
    tsconfig: "tsconfig.build.json",
    outdir: "dist",
    chunkNames: "chunks/[hash]",
    bundle: true,
    packages: "external",
    format: "esm",
    platform: "neutral",
    target: "es2022",
    logLevel: "warning",
    write: false,
    plugins: [importBuilt(builtApart)],
    ...options,
  });
  for (const { path, text } of outputFiles) {
    const linked = text
      .replace(BARE_IMPORT, "")
      .replace(/"built:([^"]+)"/g, (_, target) => `"${importPath(path, target)}"`);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, linked, { mode: text.startsWith("#!") ? 0o755 : 0o644 });
  }
}

function importBuilt(builtApart: Map<string, string>): Plugin {
  const bundles = new Map([...builtApart].map(([source, built]) => [resolve(source), built]));
  return {
    name: "import-built",
    setup(builder) {
      builder.onResolve(
        { filter: /^(\.|@turnwire\/)/ },
        async ({ path, kind, resolveDir, pluginData }) => {
          if (pluginData || kind === "entry-point") return undefined;
          const source = await builder.resolve(path, { kind, resolveDir, pluginData: true });
          const built = bundles.get(source.path);
          return built ? { path: `built:${built}`, external: true, sideEffects: false } : undefined;
        },
      );
    },
  };
}
