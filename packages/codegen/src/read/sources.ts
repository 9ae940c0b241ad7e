import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join, resolve, sep } from "node:path";
import { UsageError } from "../usage-error.js";
import { MAX_FILE_BYTES } from "./limits.js";
import { SchemaError } from "./schema-error.js";

export const EXTERNAL_PREFIX = "turnwire/schemas/";

export interface SchemaSources {
  /** Text by path, such as `chat/Usage.schema.json`. */
  files: Map<string, string>;
  /** The text of a `turnwire/schemas/...` file, if that package is installed and has it. */
  external(path: string): string | undefined;
  /** The family of files that lie in no family's folder. */
  rootFamily?: string;
  /** Files in the folder that look like schemas, but are not named as one. */
  skipped?: string[];
  /** Set for a single file. `read` gives the files that it refers to, by their relative paths. */
  document?: { file: string; read(path: string): string | undefined };
}

export const NO_URL = "a URL is never fetched; save the document, and name that file";

export function isUrl(path: string): boolean {
  return /^https?:\/\//i.test(path);
}

/** Reads one JSON Schema or OpenAPI file, or a folder of `<family>/<Type>.schema.json`. */
export function loadSources(path: string, onRead?: (file: string) => void): SchemaSources {
  if (isUrl(path)) throw new UsageError(`${path}: ${NO_URL}`);
  if (!existsSync(path)) {
    throw new UsageError(`${path} does not exist; name a schema file or a folder with --schemas`);
  }
  if (statSync(path).isDirectory()) return loadFolder(path);
  return documentSources(path, (file) => {
    const location = join(dirname(path), file);
    onRead?.(location);
    const isFile = statSync(location, { throwIfNoEntry: false })?.isFile();
    return isFile ? readText(location) : undefined;
  });
}

function loadFolder(folder: string): SchemaSources {
  const all = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll(sep, "/"))
    .filter((path) => !NOT_A_SOURCE.test(path));
  const paths = all.filter(isSchemaPath);
  if (paths.length === 0) {
    throw new UsageError(
      `${folder} holds no file named <family>/<Type>.schema.json; to read one file, name it with --schemas`,
    );
  }
  const files = new Map(paths.map((path) => [path, readText(join(folder, path))]));
  const skipped = all.filter((path) => /\.(json|ya?ml)$/i.test(path) && !files.has(path));
  return { ...sourcesFrom(files, folder), skipped: skipped.sort() };
}

/** For a folder that is not on disk. `folder` says which installed `turnwire` it refers to. */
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

/** For a single file. `read` takes a path relative to that file's folder. */
export function documentSources(
  path: string,
  read: (file: string) => string | undefined,
): SchemaSources {
  const file = basename(path);
  const text = read(file);
  if (text === undefined) throw new UsageError(`${path} is not a regular file`);
  return { ...sourcesFrom(new Map([[file, text]]), dirname(path)), document: { file, read } };
}

/** Hidden files, packages, and the generator's own output where `--out` lies among the schemas. */
const NOT_A_SOURCE = /(^|\/)(\.|node_modules\/|json-schema\/(camel|snake)\/.+\/)/;

export function isSchemaPath(path: string): boolean {
  return /\.schema\.(json|ya?ml)$/.test(path) && !NOT_A_SOURCE.test(path);
}

/** `chat/Usage.schema.json` gives `Usage`. */
export function fileStem(file: string): string {
  return basename(file).replace(/(\.schema)?\.\w+$/, "");
}

export function decodeText(bytes: Uint8Array, file: string): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new SchemaError({ file, pointer: "" }, "this is not UTF-8 text; save it as UTF-8");
  }
}

function readText(file: string): string {
  if (statSync(file).size > MAX_FILE_BYTES) {
    const reason = `this file is larger than the limit of ${MAX_FILE_BYTES / 1e6} MB`;
    throw new SchemaError({ file, pointer: "" }, reason);
  }
  return decodeText(readFileSync(file), file);
}
