import { mkdirSync, readdirSync, renameSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { type Difference, isFolder, isGenerated } from "./plan.js";

/** Every file is written beside its place first, so that a failure leaves the old output whole. */
export function apply(differences: Difference[]): void {
  const drafts = new Map<string, string>();
  try {
    for (const difference of differences) {
      if (!("text" in difference)) continue;
      const { file, text } = difference;
      const draft = `${file}.turnwire-${process.pid}.tmp`;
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

/** The drafts of 0.1.0 have no `turnwire-`, and are told from a user's files by their banner. */
const DRAFT = /\.(turnwire-)?(\d+)\.tmp$/;

/** Removes the drafts that an interrupted run left in these folders. */
export function removeAbandonedDrafts(folders: Iterable<string>): void {
  for (const folder of folders) {
    for (const name of isFolder(folder) ? readdirSync(folder) : []) {
      const [, mark, pid] = DRAFT.exec(name) ?? [];
      const file = join(folder, name);
      if (pid && !isRunning(Number(pid)) && (mark || isGenerated(file)))
        rmSync(file, { force: true });
    }
  }
}

/** Signal 0 is not sent, and only asks whether the process exists. */
function isRunning(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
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
