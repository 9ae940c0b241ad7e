import { watch } from "chokidar";
import { report, reportFailure } from "./report.js";

/** Editors save in several steps, so a run waits until the folder has been quiet this long. */
const QUIET_MS = 50;

/** Runs now and after every edit, one run at a time. A run that fails does not end the watch. */
export function watchSchemas(folder: string, run: () => Promise<unknown>): void {
  let runs: Promise<unknown> = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;
  const schedule = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      runs = runs
        .then(run)
        .catch(reportFailure)
        .then(() => report(`Watching ${folder} for changes.`));
    }, QUIET_MS);
  };
  watch(folder, { ignoreInitial: true }).on("ready", schedule).on("all", schedule);
}
