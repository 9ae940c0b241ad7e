import { runNode, TURNWIRE, withFile } from "../child.js";
import type { Messages } from "../messages.js";
import { figure, type Table } from "../table.js";
import { argumentText, inDeltas } from "./stream.js";

const SCALES = [1, 10, 100];

/** Each input is one record, conversation or stream, so that none can be worked off in pieces. */
export function measureScaling({ snake }: Messages): Table[] {
  const conversation = (scale: number): string[] =>
    Array.from({ length: scale }, (_, copy) => snake.map((line) => withOwnIds(line, copy))).flat();
  const context = (scale: number): string[] => [`{"messages":[${conversation(scale).join(",")}]}`];
  const jobs: [string, string, (scale: number) => string[]][] = [
    ["parse", "validate", context],
    ["convert", "convert --to camel", context],
    ["assemble", "assemble", toolCallStream],
    ["lint", "lint --fix", conversation],
    ["export", "export --to anthropic --model claude-sonnet-4-5", conversation],
  ];
  const rows = jobs.map(([name, command, input]) => [
    name,
    ...SCALES.map((scale) => {
      const { seconds, megabytes } = withFile(input(scale), 1, (file) =>
        runNode([TURNWIRE, ...command.split(" "), file]),
      );
      return `${figure(seconds)} s, ${figure(megabytes)} MB`;
    }),
  ]);
  const columns = ["Job", ...SCALES.map((scale) => `${scale}× the usual size`)];
  return [{ title: "Growth with size, start-up included", columns, rows }];
}

function withOwnIds(line: string, copy: number): string {
  return line.replace(/"(id|tool_call_id)": ?"/g, `$&${copy}_`);
}

function toolCallStream(scale: number): string[] {
  const contentIndex = 0;
  return [
    { type: "start" },
    { type: "toolcall_start", contentIndex, id: "call_1", toolName: "edit" },
    ...inDeltas(argumentText(scale * 100_000)).map((delta) => ({
      type: "toolcall_delta",
      contentIndex,
      delta,
    })),
    { type: "toolcall_end", contentIndex },
    { type: "done", reason: "toolUse", usage: {} },
  ].map((delta) => JSON.stringify(delta));
}
