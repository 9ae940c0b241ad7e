import { relative } from "node:path";
import type { ReadOptions } from "./read/options.js";
import { readModel } from "./read/read-model.js";
import { loadSources, type SchemaSources } from "./read/sources.js";
import { report } from "./report.js";
import type { Target } from "./targets.js";
import { UsageError } from "./usage-error.js";
import { apply, removeAbandonedDrafts } from "./write/apply.js";
import { compare, type Difference, foldersOf } from "./write/plan.js";
import { uninterrupted } from "./write/uninterrupted.js";

const NOT_OURS = "the generator did not write it, so move or delete it yourself";
const UP_TO_DATE = "Generated files are up to date.";
const DONE = { missing: "created", changed: "updated", stale: "removed" };

export interface Job {
  schemas: string;
  targets: Target[];
  options?: ReadOptions;
  /** Lists the files that change. */
  verbose?: boolean;
}

/** Brings the targets' folders up to date. `onRead` hears of each file that the schemas refer to. */
export async function generate(job: Job, onRead?: (file: string) => void): Promise<void> {
  const { differences, folders } = await plan(loadSources(job.schemas, onRead), job);
  const blocking = differences.filter(({ state }) => state === "blocking");
  if (blocking.length > 0) throw new UsageError(blocking.map(describeFault).join("\n"));
  await uninterrupted(() => {
    removeAbandonedDrafts(folders);
    apply(differences);
  });
  for (const difference of differences) {
    const { state, file } = difference;
    if (state === "stray" || state === "blocking") report(`warning: ${describeFault(difference)}`);
    else if (job.verbose) report(`${DONE[state]} ${shown(file)}`);
  }
  report(totals(differences));
}

/** Writes nothing. Returns whether the targets' folders are as `generate` would leave them. */
export async function check(job: Job): Promise<boolean> {
  const { differences } = await plan(loadSources(job.schemas), job);
  for (const difference of differences) report(describeFault(difference));
  const upToDate = differences.length === 0;
  report(upToDate ? UP_TO_DATE : "Run generate, and commit what it writes.");
  return upToDate;
}

function totals(differences: Difference[]): string {
  const counts = Object.entries(DONE).flatMap(([state, done]) => {
    const { length } = differences.filter((difference) => difference.state === state);
    return length > 0 ? `${length} ${done}` : [];
  });
  return counts.length > 0 ? `Generated files: ${counts.join(", ")}.` : UP_TO_DATE;
}

async function plan(
  sources: SchemaSources,
  { targets, options = {} }: Job,
): Promise<{ differences: Difference[]; folders: string[] }> {
  const model = readModel(sources, options);
  for (const warning of targets.flatMap((target) => target.review?.(model) ?? [])) {
    if (options.strict) throw new UsageError(warning);
    report(`warning: ${warning}`);
  }
  for (const note of targets.flatMap((target) => target.note?.(model) ?? [])) {
    report(`note: ${note}`);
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
