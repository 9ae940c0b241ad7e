import { mkdirSync, readdirSync, renameSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, relative } from "node:path";
import type { Difference } from "./plan.js";

/** Every file is written beside its place first, so that a failure leaves the old output whole. */
export function apply(differences: Difference[]): void {
  const drafts = new Map<string, string>();
  try {
    for (const difference of differences) {
      if (!("text" in difference)) continue;
      const { file, text } = difference;
      const draft = `${file}.${process.pid}.tmp`;
      mkdirSync(dirname(file), { recursive: true });
      drafts.set(draft, file);
      writeFileSync(draft, text);
    }
    // Before the renames: where names ignore case, a stale file may be a new one's namesake.
    for (const difference of differences) {
      if (difference.state === "stale") remove(difference.file, difference.root);
    }
    for (const [draft, file] of drafts) renameSync(draft, file);
  } finally {
    for (const draft of drafts.keys()) rmSync(draft, { force: true });
  }
}

/** Also removes the folders below `root` that this leaves empty. */
function remove(file: string, root: string): void {
  rmSync(file);
  for (let folder = dirname(file); relative(root, folder) !== ""; folder = dirname(folder)) {
    if (readdirSync(folder).length > 0) return;
    rmdirSync(folder);
  }
}
