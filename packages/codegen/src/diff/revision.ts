import { spawnSync } from "node:child_process";
import { relative, sep } from "node:path";
import { decodeText, isSchemaPath, type SchemaSources, sourcesFrom } from "../read/sources.js";
import { UsageError } from "../usage-error.js";

/** The schemas in `folder` as a git revision has them. The working tree is left alone. */
export function loadRevision(revision: string, folder: string): SchemaSources {
  const git = (args: string[], input = ""): Buffer | undefined => {
    const { error, status, stdout } = spawnSync("git", args, { input, maxBuffer: Infinity });
    if (error)
      throw new UsageError(`${revision} is not a folder, and git failed: ${error.message}`);
    return status === 0 ? stdout : undefined;
  };
  const root = git(["rev-parse", "--verify", "--end-of-options", `${revision}^{tree}`]);
  if (!root) throw new UsageError(`${revision} is neither a folder nor a git revision`);

  const tree = `${String(root).trim()}:./${relative(".", folder).replaceAll(sep, "/")}`;
  const listing = String(git(["ls-tree", "-r", "-z", "--full-tree", tree]) ?? "");
  const blobs = [...listing.matchAll(/ blob (\w+)\t([^\0]+)/g)]
    .map(([, id = "", path = ""]) => ({ id, path }))
    .filter(({ path }) => isSchemaPath(path));
  if (blobs.length === 0) {
    throw new UsageError(
      `${revision} has no schemas in ${folder}; name their folder with --schemas`,
    );
  }

  const batch = git(
    ["cat-file", "--batch=%(objectsize)"],
    blobs.map(({ id }) => `${id}\n`).join(""),
  );
  if (!batch) throw new UsageError(`git could not read the schemas of ${revision}`);
  const files = new Map<string, string>();
  let offset = 0;
  for (const { path } of blobs) {
    // Each answer is the size, a newline, that many bytes and a newline.
    const start = batch.indexOf("\n", offset) + 1;
    const end = start + Number(batch.toString("ascii", offset, start));
    files.set(path, decodeText(batch.subarray(start, end), `${revision}:${folder}/${path}`));
    offset = end + 1;
  }
  return sourcesFrom(files, folder);
}
