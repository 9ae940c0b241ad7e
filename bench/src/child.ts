import { spawnSync } from "node:child_process";
import { appendFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const TURNWIRE = join(import.meta.dirname, "../../dist/cli/bin.js");

const REPORT_MEMORY = `data:text/javascript,import { writeSync } from "node:fs";
  process.on("exit", () => writeSync(3, String(process.resourceUsage().maxRSS)));`;

export interface Cost {
  seconds: number;
  megabytes: number;
}

/** The wall time and peak resident memory of a new Node process, which must succeed. */
export function runNode(args: string[]): Cost {
  const start = performance.now();
  const { status, output } = spawnSync(process.execPath, ["--import", REPORT_MEMORY, ...args], {
    stdio: ["ignore", "ignore", "ignore", "pipe"],
  });
  if (status !== 0) throw new Error(`node ${args.join(" ")} ended with ${status}`);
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
