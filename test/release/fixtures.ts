import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseJsonLines } from "#support/corpus";

export const fixtures = join(import.meta.dirname, "fixtures");

export const readFixture = (path: string) => readFileSync(join(fixtures, path), "utf8");

/** Each command's exit status, and the JSON that it writes to standard output. */
export function runCommands(run) {
  return readFixture("commands.txt")
    .trim()
    .split("\n")
    .map((command) => {
      const { status, output } = run(`{ ${command}; } 2> /dev/null`);
      const isIndented = /^[[{]\n/.test(output);
      return {
        command,
        status,
        output: isIndented ? [JSON.parse(output)] : parseJsonLines(output),
      };
    });
}
