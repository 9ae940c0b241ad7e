import { spawnSync } from "node:child_process";
import { dirname, join, relative, sep } from "node:path";
import {
  decodeText,
  documentSources,
  isSchemaPath,
  type SchemaSources,
  sourcesFrom,
} from "../read/sources.js";
import { UsageError } from "../usage-error.js";

/** The file or folder at `path` as a git revision has it. The working tree is left alone. */
export function loadRevision(revision: string, path: string): SchemaSources {
  const git = (args: string[], input = ""): Buffer | undefined => {
    const { error, status, stdout } = spawnSync("git", args, { input, maxBuffer: Infinity });
    if (error) {
      throw new UsageError(`${revision} is not a file or folder, and git failed: ${error.message}`);
    }
    return status === 0 ? stdout : undefined;
  };
  const root = git(["rev-parse", "--verify", "--end-of-options", `${revision}^{tree}`]);
  if (!root) {
    const isShallow = String(git(["rev-parse", "--is-shallow-repository"])).trim() === "true";
    const advice = isShallow ? "; this clone is shallow, so fetch that revision first" : "";
    throw new UsageError(`${revision} is not a file, a folder or a git revision${advice}`);
  }
  const objectAt = (place: string): string =>
    `${String(root).trim()}:./${relative(".", place).replaceAll(sep, "/")}`;

  if (String(git(["cat-file", "-t", objectAt(path)])).trim() === "blob") {
    return documentSources(path, (file) => {
      const place = join(dirname(path), file);
      const bytes = git(["cat-file", "blob", objectAt(place)]);
      return bytes && decodeText(bytes, `${revision}:${place}`);
    });
  }

  const listing = String(git(["ls-tree", "-r", "-z", "--full-tree", objectAt(path)]) ?? "");
  const blobs = [...listing.matchAll(/ blob (\w+)\t([^\0]+)/g)]
    .map(([, id = "", file = ""]) => ({ id, file }))
    .filter(({ file }) => isSchemaPath(file));
  if (blobs.length === 0) {
    throw new UsageError(
      `${revision} has no schemas at ${path}; name their file or folder with --schemas`,
    );
  }
  const ids = blobs.map(({ id }) => `${id}\n`).join("");
  const batch = git(["cat-file", "--batch=%(objectsize)"], ids);
  if (!batch) throw new UsageError(`git could not read the schemas of ${revision}`);
  const contents = splitBatch(batch);
  const files = blobs.map(({ file }, index) => {
    const text = decodeText(contents[index] as Buffer, `${revision}:${path}/${file}`);
    return [file, text] as const;
  });
  return sourcesFrom(new Map(files), path);
}

/** Each answer of `git cat-file --batch` is the size, a newline, that many bytes and a newline. */
function splitBatch(batch: Buffer): Buffer[] {
  const contents: Buffer[] = [];
  for (let offset = 0; offset < batch.length; ) {
    const start = batch.indexOf("\n", offset) + 1;
    const end = start + Number(batch.toString("ascii", offset, start));
    contents.push(batch.subarray(start, end));
    offset = end + 1;
  }
  return contents;
}
