import { runNode, TURNWIRE, withFile } from "../child.js";
import type { Messages } from "../messages.js";
import { figure, type Table } from "../table.js";

const FLOATS = 600_000;
const ROUNDS = 5;

/** What a command costs beyond reading and checking its file, which is all that `validate` does. */
export function measureCommands({ snake }: Messages): Table[] {
  const floats = (write: (index: number) => string): string[] => {
    const details = `[${Array.from({ length: FLOATS }, (_, index) => write(index)).join(", ")}]`;
    return [`{"role":"toolResult","toolCallId":"c","toolName":"embed","details":${details}}`];
  };
  const jobs: [command: string, input: string, lines: string[], times: number][] = [
    ["convert --to snake", "600,000 floats of 17 digits", floats((at) => `${Math.sin(at)}`), 1],
    ["convert --to snake", "600,000 floats such as 1.0", floats((at) => `${at}.0`), 1],
    ["stats", "the messages, 100 times over", snake, 100],
  ];
  const rows = jobs.map(([command, input, lines, times]) => {
    const [own, base] = withFile(lines, times, (file) => fastestRuns([command, "validate"], file));
    const ratio = Number(own) / Number(base);
    return [`\`${command}\``, input, `${figure(Number(own))} s`, `${figure(ratio)}×`];
  });
  const columns = ["Command", "Input", "Time", "Ratio to `validate`"];
  return [{ title: "Commands beside `validate`, start-up included", columns, rows }];
}

/** The commands take turns, so that a busy moment falls on all alike. */
function fastestRuns(commands: string[], file: string): number[] {
  let fastest = commands.map(() => Number.POSITIVE_INFINITY);
  for (let round = 0; round < ROUNDS; round++) {
    fastest = commands.map((command, at) =>
      Math.min(Number(fastest[at]), runNode([TURNWIRE, ...command.split(" "), file]).seconds),
    );
  }
  return fastest;
}
