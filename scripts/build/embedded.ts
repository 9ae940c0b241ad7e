import { appendFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

const SCRIPT = "bindings/python/turnwire/_engine/converters.js";

/** Builds the converters into the one script that the Python package runs. */
export async function buildEmbedded(): Promise<void> {
  const { metafile } = await build({
    tsconfig: "tsconfig.build.json",
    entryPoints: ["packages/embedded/src/main.ts"],
    inject: ["packages/embedded/src/text-coders.ts"],
    outfile: SCRIPT,
    bundle: true,
    format: "iife",
    platform: "neutral",
    target: "es2022",
    minifySyntax: true,
    metafile: true,
    logLevel: "warning",
  });
  const folders = Object.keys(metafile.inputs).flatMap(
    (path) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
  );
  for (const folder of new Set(folders)) appendFileSync(SCRIPT, licenceOf(folder));
}

function licenceOf(folder: string): string {
  const file = readdirSync(folder).find((name) => /^license/i.test(name)) ?? "LICENSE";
  const name = folder.split("node_modules/").at(-1);
  return `\n/*! ${name}\n${readFileSync(join(folder, file), "utf8")}*/\n`;
}
