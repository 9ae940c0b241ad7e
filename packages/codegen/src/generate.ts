import { relative } from "node:path";
import type { ReadOptions } from "./read/options.js";
import { readModel } from "./read/read-model.js";
import { loadSources, type SchemaSources } from "./read/sources.js";
import { report } from "./report.js";
import type { Target } from "./targets.js";
import { UsageError } from "./usage-error.js";
import { apply, removeAbandonedDrafts } from "./write/apply.js";
import { compare, type Difference, foldersOf } from "./write/plan.js";

const NOT_OURS = "the generator did not write it, so move or delete it yourself";
const DONE = { missing: "created", changed: "updated", stale: "removed" };

/** Brings the targets' folders up to date, and says which files that changed. */
export async function generate(
  schemas: string,
  targets: Target[],
  options: ReadOptions = {},
  onRead?: (file: string) => void,
): Promise<void> {
  const { differences, folders } = await plan(loadSources(schemas, onRead), targets, options);
  const blocking = differences.filter(({ state }) => state === "blocking");
  if (blocking.length > 0) throw new UsageError(blocking.map(describeFault).join("\n"));
  removeAbandonedDrafts(folders);
  apply(differences);
  for (const difference of differences) {
    const { state, file } = difference;
    const isOurs = state !== "stray" && state !== "blocking";
    report(isOurs ? `${DONE[state]} ${shown(file)}` : describeFault(difference));
  }
  if (differences.length === 0) report("Generated files are up to date.");
}

/** Writes nothing. Returns whether the targets' folders are as `generate` would leave them. */
export async function check(
  schemas: string,
  targets: Target[],
  options: ReadOptions = {},
): Promise<boolean> {
  const { differences } = await plan(loadSources(schemas), targets, options);
  for (const difference of differences) report(describeFault(difference));
  const upToDate = differences.length === 0;
  report(upToDate ? "Generated files are up to date." : "Run generate, and commit what it writes.");
  return upToDate;
}

async function plan(
  sources: SchemaSources,
  targets: Target[],
  options: ReadOptions,
): Promise<{ differences: Difference[]; folders: string[] }> {
  const model = readModel(sources, options);
  for (const warning of targets.flatMap((target) => target.review?.(model) ?? [])) {
    if (options.strict) throw new UsageError(warning);
    report(`warning: ${warning}`);
  }
  const outputs = await Promise.all(
    targets.map(async (target) => [target, await target.emit(model)] as const),
  );
  return {
    differences: outputs.flatMap(([target, files]) => compare(target, files)),
    folders: outputs.flatMap(([target, files]) => [...foldersOf(target, files)]),
  };
}

function describeFault({ state, file }: Difference): string {
  if (state === "blocking") return `${shown(file)} is in the way of a generated file; ${NOT_OURS}`;
  return state === "stray" ? `stale ${shown(file)}; ${NOT_OURS}` : `${state} ${shown(file)}`;
}

function shown(file: string): string {
  const path = relative(".", file);
  return path.startsWith("..") ? file : path;
}
