import {
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, relative } from "node:path";
import { type Difference, isFolder } from "./plan.js";

/** Puts back what one step changed. */
type Undo = () => void;

/** Changes all the files or none. Each is written beside its place, and then renamed. */
export function apply(differences: Difference[]): void {
  const writes = differences.filter((difference) => "text" in difference);
  const stale = differences.filter((difference) => difference.state === "stale");
  const undos: Undo[] = [];
  try {
    for (const { file, text } of writes) {
      const created = mkdirSync(dirname(file), { recursive: true });
      undos.push(() => rmSync(created ?? draftOf(file), { force: true, recursive: true }));
      writeFileSync(draftOf(file), text);
    }
    // Before the renames: where names ignore case, a stale file may be a new one's namesake.
    for (const { file } of stale) {
      const old = readFileSync(file);
      rmSync(file);
      undos.push(() => writeFileSync(file, old));
    }
    for (const { file, state } of writes) {
      const old = state === "changed" ? readFileSync(file) : undefined;
      renameSync(draftOf(file), file);
      undos.push(() => (old ? writeFileSync(file, old) : rmSync(file)));
    }
  } catch (error) {
    for (const undo of undos.reverse()) undo();
    throw error;
  }
  for (const { file, root } of stale) removeEmptyFolders(dirname(file), root);
}

function draftOf(file: string): string {
  return `${file}.turnwire-${process.pid}.tmp`;
}

/** Removes the drafts that a killed run left in these folders. */
export function removeAbandonedDrafts(folders: Iterable<string>): void {
  for (const folder of folders) {
    for (const name of isFolder(folder) ? readdirSync(folder) : []) {
      const pid = /\.turnwire-(\d+)\.tmp$/.exec(name)?.[1];
      if (pid && !isRunning(Number(pid))) rmSync(join(folder, name), { force: true });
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

function removeEmptyFolders(folder: string, root: string): void {
  if (relative(root, folder) === "" || !isFolder(folder) || readdirSync(folder).length > 0) return;
  rmdirSync(folder);
  removeEmptyFolders(dirname(folder), root);
}
