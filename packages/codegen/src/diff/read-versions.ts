import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { isJsonObject } from "../model/json.js";
import type { Model } from "../model/model.js";
import { documentFamily } from "../read/entry-points.js";
import type { ReadOptions } from "../read/options.js";
import { parseFile } from "../read/parse-file.js";
import { readModel } from "../read/read-model.js";
import { SchemaError, SchemaErrors } from "../read/schema-error.js";
import { loadSources, type SchemaSources } from "../read/sources.js";
import { UsageError } from "../usage-error.js";
import { loadRevision } from "./revision.js";

export interface VersionNames {
  oldName: string;
  newName: string;
  /** Whether OLD is a git revision even if a file has its name. */
  isOldRevision: boolean;
  /** The file or folder to read in a git revision. */
  pathInRevision: string;
}

interface Version {
  /** As the command line gives it. */
  name: string;
  /** Stands before a file's path in errors, to show which version is at fault. */
  folder: string;
  sources: SchemaSources;
}

/**
 * Reads OLD and NEW, each a file, a folder or a git revision. OLD takes the names that NEW gets
 * from its path, so that comparing `v1.json` with `v2.json` shows no rename.
 */
export function readVersions(
  { oldName, newName, isOldRevision, pathInRevision }: VersionNames,
  options: ReadOptions,
): [before: Model, after: Model] {
  const old = load(oldName, pathInRevision, !isOldRevision && existsSync(oldName));
  const next = load(newName, pathInRevision, existsSync(newName));
  const after = read(next, options);

  // OLD can no longer be edited, so its warnings are left out.
  const oldOptions: ReadOptions = { ...options, strict: false, onWarning: () => {} };
  const [oldDocument, newDocument] = [old.sources.document, next.sources.document];
  if (oldDocument && newDocument) {
    oldOptions.family = documentFamily(newDocument.file, options);
    const root = after.families[0]?.document?.root;
    if (root?.pointer === "" && isUntitled(old) && isUntitled(next)) oldOptions.root = root.name;
  }
  const sources = { ...old.sources, rootFamily: next.sources.rootFamily };
  return [read({ ...old, sources }, oldOptions), after];

  function read(version: Version, { family, root, ...common }: ReadOptions): Model {
    // Where a file is compared with a folder, `--family` and `--root` are for the file.
    const isFolderBesideFile =
      !version.sources.document && [old, next].some((each) => each.sources.document);
    return readVersion(version, isFolderBesideFile ? common : { ...common, family, root });
  }
}

function load(name: string, pathInRevision: string, isOnDisk: boolean): Version {
  const sources = isOnDisk ? loadSources(name) : loadRevision(name, pathInRevision);
  const path = isOnDisk ? name : join(pathInRevision);
  const folder = sources.document ? dirname(path) : path;
  return { name, folder: isOnDisk ? folder : `${name}:${folder}`, sources };
}

function readVersion({ name, folder, sources }: Version, options: ReadOptions): Model {
  try {
    return readModel(sources, options);
  } catch (error) {
    if (error instanceof UsageError) throw new UsageError(`${name}: ${error.message}`);
    const faults = error instanceof SchemaError ? new SchemaErrors([error]) : error;
    throw faults instanceof SchemaErrors ? faults.under(folder) : error;
  }
}

function isUntitled({ sources }: Version): boolean {
  try {
    const values = [...sources.files].map(([file, text]) => parseFile(file, text).value);
    return values.every((value) => !isJsonObject(value) || value.title === undefined);
  } catch {
    // `readModel` reports the fault, with the version's folder.
    return false;
  }
}
