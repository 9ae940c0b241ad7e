import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join, resolve, sep } from "node:path";
import { UsageError } from "../usage-error.js";
import { SchemaError } from "./schema-error.js";

export interface SchemaSources {
  /** Text by path, such as `chat/Usage.schema.json`. */
  files: Map<string, string>;
  /** The text of a `turnwire/schemas/...` file, if that package is installed and has it. */
  external(path: string): string | undefined;
  /** The family of files that lie in no family's folder. */
  rootFamily?: string;
}

export function loadSources(folder: string): SchemaSources {
  if (!existsSync(folder) || !statSync(folder).isDirectory()) {
    throw new UsageError(`${folder} is not a folder; name the schemas' folder with --schemas`);
  }
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll(sep, "/"))
    .filter(isSchemaPath);
  if (paths.length === 0) {
    throw new UsageError(`${folder} holds no file named <family>/<Type>.schema.json`);
  }
  return sourcesFrom(new Map(paths.map((path) => [path, readText(join(folder, path))])), folder);
}

/** For schemas that are not on disk. `folder` says which installed `turnwire` they refer to. */
export function sourcesFrom(files: Map<string, string>, folder: string): SchemaSources {
  const locate = (path: string): string =>
    createRequire(resolve("package.json")).resolve(path, { paths: [resolve(folder), "."] });
  return {
    files,
    rootFamily: basename(resolve(folder)),
    external(path) {
      try {
        return readText(locate(path));
      } catch {
        return undefined;
      }
    },
  };
}

/** Hidden files, packages, and the generator's own output where `--out` lies among the schemas. */
const NOT_A_SOURCE = /(^|\/)(\.|node_modules\/|json-schema\/(camel|snake)\/.+\/)/;

export function isSchemaPath(path: string): boolean {
  return path.endsWith(".schema.json") && !NOT_A_SOURCE.test(path);
}

export function decodeText(bytes: Uint8Array, file: string): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new SchemaError({ file, pointer: "" }, "this is not UTF-8 text; save it as UTF-8");
  }
}

function readText(file: string): string {
  return decodeText(readFileSync(file), file);
}
