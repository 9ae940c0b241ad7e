import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, extname, join, relative, sep } from "node:path";
import { BANNER_START, banner, type EmittedFile } from "../emit/emitter.js";
import type { Target } from "../targets.js";
import { UsageError } from "../usage-error.js";

/** How one file on disk differs from what the schemas give. */
export type Difference =
  | { state: "missing" | "changed"; file: string; text: string }
  /** Written by an earlier run, and no longer wanted. */
  | { state: "stale"; file: string; root: string }
  /** Not written by the generator: among its files, or where one of them has to go. */
  | { state: "stray" | "blocking"; file: string };

/**
 * Compares a target's folder with its emitted files. A manifest in the folder lists what the last
 * run wrote, which is how a stale file is told from a user's own, even from a copy of ours.
 */
export function compare(target: Target, emitted: EmittedFile[]): Difference[] {
  const { folder } = target;
  const manifest = manifestOf(target, emitted);
  const listing = emitted.length > 0 || isFile(join(folder, manifest.path)) ? [manifest] : [];
  const wanted = new Map([...emitted, ...listing].map(({ path, text }) => [path, text]));
  const twice = emitted.find(({ path, text }) => wanted.get(path) !== text);
  if (twice) throw new UsageError(`two families or types would share ${twice.path}; rename one`);
  const written = new Set(listedPaths(readIfFile(join(folder, manifest.path)) ?? ""));

  const differences: Difference[] = [];
  for (const [path, text] of wanted) {
    const file = join(folder, path);
    const present = readIfFile(file);
    // Git may check a file out with CRLF.
    if (present?.replaceAll("\r\n", "\n") === text) continue;
    const isOurs = present !== undefined && (written.has(path) || hasBanner(present));
    if (isOurs) differences.push({ state: "changed", file, text });
    else if (existsSync(file)) differences.push({ state: "blocking", file });
    else differences.push({ state: "missing", file, text });
  }

  const extensions = new Set(emitted.map(({ path }) => extname(path)));
  for (const path of pathsOnDisk(target, [...wanted.keys(), ...written])) {
    if (wanted.has(path)) continue;
    const file = join(folder, path);
    const isCandidate = written.has(path) || extensions.has(extname(path));
    const looksGenerated = isCandidate && isGenerated(file);
    if (looksGenerated && written.has(path))
      differences.push({ state: "stale", file, root: folder });
    else if (looksGenerated || target.exclusive) differences.push({ state: "stray", file });
  }
  return differences;
}

function manifestOf({ lang }: Target, emitted: EmittedFile[]): EmittedFile {
  const lines = [`# ${banner("the schemas")}`, ...emitted.map(({ path }) => path).sort()];
  return { path: `.turnwire-${lang}`, text: `${lines.join("\n")}\n` };
}

function listedPaths(manifest: string): string[] {
  return manifest.split(/\r?\n/).filter((line) => /^[^#]/.test(line) && !line.includes(".."));
}

/** A folder that is shared may be a whole project, so there only our own subfolders are read. */
function pathsOnDisk({ folder, exclusive }: Target, known: string[]): string[] {
  const folders = exclusive ? [folder] : new Set(known.map((path) => join(folder, dirname(path))));
  return [...folders]
    .filter(isFolder)
    .flatMap((each) =>
      readdirSync(each, { recursive: exclusive, encoding: "utf8" }).map((name) => join(each, name)),
    )
    .filter(isFile)
    .map((file) => relative(folder, file).replaceAll(sep, "/"))
    .filter((path) => !/(^|\/)(\.|__pycache__\/)/.test(path))
    .sort();
}

/** The folders that a target's files lie in, now or after the last run. */
export function foldersOf(target: Target, emitted: EmittedFile[]): Set<string> {
  const { path } = manifestOf(target, emitted);
  const written = listedPaths(readIfFile(join(target.folder, path)) ?? "");
  const paths = [path, ...written, ...emitted.map((file) => file.path)];
  return new Set(paths.map((each) => join(target.folder, dirname(each))));
}

function isGenerated(file: string): boolean {
  return hasBanner(readIfFile(file) ?? "");
}

export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

function isFile(file: string): boolean {
  return existsSync(file) && statSync(file).isFile();
}

function readIfFile(file: string): string | undefined {
  return isFile(file) ? readFileSync(file, "utf8") : undefined;
}

function hasBanner(text: string): boolean {
  return text.slice(0, 300).includes(BANNER_START);
}
