import { watch } from "chokidar";
import { report, reportFailure } from "./report.js";

/** Editors save in several steps, so a run waits until the folder has been quiet this long. */
const QUIET_MS = 50;

/**
 * Runs now and after every edit, one run at a time. A run that fails does not end the watch.
 * `run` names each further file that it reads, which is then watched too.
 */
export function watchFiles(
  paths: string[],
  run: (onRead: (file: string) => void) => Promise<unknown>,
): void {
  let runs: Promise<unknown> = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;
  const schedule = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      runs = runs
        .then(() => run((file) => watcher.add(file)))
        .catch(reportFailure)
        .then(() => report("Watching for changes."));
    }, QUIET_MS);
  };
  const watcher = watch(paths, { ignoreInitial: true }).once("ready", schedule).on("all", schedule);
}
