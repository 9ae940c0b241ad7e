import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

/** Kilobytes (of 1,000 bytes) that a module takes in a minified, gzipped browser bundle. */
export function bundleSize(contents: string, resolveDir: string): number {
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir },
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    write: false,
  });
  return gzipSync(outputFiles.map((file) => file.text).join(""), { level: 9 }).length / 1000;
}
