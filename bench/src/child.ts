import { spawnSync } from "node:child_process";
import { appendFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PYTHON } from "./python.js";

export const TURNWIRE = join(import.meta.dirname, "../../dist/cli/bin.js");

const REPORT_MEMORY = `data:text/javascript,import { writeSync } from "node:fs";
  process.on("exit", () => writeSync(3, String(process.resourceUsage().maxRSS)));`;

export interface Cost {
  seconds: number;
  megabytes: number;
}

/** The wall time and peak resident memory of a new Node process, which must succeed. */
export function runNode(args: string[]): Cost {
  return run(process.execPath, ["--import", REPORT_MEMORY, ...args]);
}

const RUN_PYTHON_MODULE = `import atexit, os, resource, runpy, sys
atexit.register(lambda: os.write(3, b"%d" % resource.getrusage(resource.RUSAGE_SELF).ru_maxrss))
runpy.run_module(sys.argv.pop(1), run_name="__main__")`;

/** The same for `python -m`. */
export function runPython(module: string, args: string[]): Cost {
  return run(PYTHON, ["-c", RUN_PYTHON_MODULE, module, ...args]);
}

/** The child writes its peak memory, in kibibytes, to its file descriptor 3. */
function run(command: string, args: string[]): Cost {
  const start = performance.now();
  const { status, output } = spawnSync(command, args, {
    stdio: ["ignore", "ignore", "ignore", "pipe"],
  });
  if (status !== 0) throw new Error(`${command} ${args.join(" ")} ended with ${status}`);
  return {
    seconds: (performance.now() - start) / 1000,
    megabytes: (Number(output[3]) * 1024) / 1e6,
  };
}

/** Gives `use` a temporary file that holds the lines, `times` times over. */
export function withFile<Result>(
  lines: string[],
  times: number,
  use: (file: string) => Result,
): Result {
  return withFolder((folder) => {
    const [file, text] = [join(folder, "input.jsonl"), `${lines.join("\n")}\n`];
    for (let copy = 0; copy < times; copy++) appendFileSync(file, text);
    return use(file);
  });
}

/** Gives `use` an empty temporary folder. */
export function withFolder<Result>(use: (folder: string) => Result): Result {
  const folder = mkdtempSync(join(tmpdir(), "turnwire-bench-"));
  try {
    return use(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
