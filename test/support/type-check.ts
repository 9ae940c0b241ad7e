import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { root } from "./generated-project.js";

/** What the compiler says about a project: nothing, if it is sound. */
export function typeErrors(project: string) {
  const tsc = join(root, "node_modules/typescript/bin/tsc");
  const { status, stdout, stderr } = spawnSync(process.execPath, [tsc, "--project", project], {
    encoding: "utf8",
  });
  return status === 0 ? "" : stdout + stderr || `tsc ended with ${status}`;
}
