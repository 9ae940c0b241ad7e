import { deepStrictEqual } from "node:assert";
import { JSONParser } from "@streamparser/json";
import { createAssembler } from "turnwire/core";
import { comparison, type Table } from "../table.js";
import { race } from "../timing.js";

const DELTA_BYTES = 20;

/** A file being written, as a list of edits: both long strings and many small values. */
export function argumentText(bytes: number): string {
  const edit = { line: 120, text: 'const tide = read("brest.csv");\n'.repeat(14) };
  const count = Math.round(bytes / (JSON.stringify(edit).length + 1));
  return JSON.stringify({ edits: Array(count).fill(edit) });
}

export function inDeltas(text: string): string[] {
  return text.match(new RegExp(`.{1,${DELTA_BYTES}}`, "g")) ?? [];
}

export function measureStream(): Table[] {
  const text = argumentText(500_000);
  const deltas = inDeltas(text);
  for (const read of [assemble, parseBare]) deepStrictEqual(read(deltas), JSON.parse(text));
  const medians = race({
    Turnwire: () => assemble(deltas),
    "bare @streamparser/json": () => parseBare(deltas),
  });
  return [comparison("A 500 KB tool argument in 20-byte deltas, read after each", "ms", medians)];
}

function assemble(deltas: string[]): unknown {
  const assembler = createAssembler();
  assembler.push({ type: "start" });
  assembler.push({ type: "toolcall_start", contentIndex: 0, id: "call_1", toolName: "edit" });
  let latest: unknown;
  for (const delta of deltas) {
    assembler.push({ type: "toolcall_delta", contentIndex: 0, delta });
    const [call] = assembler.message.content;
    if (call?.type === "toolCall") latest = call.arguments;
  }
  return latest;
}

function parseBare(deltas: string[]): unknown {
  const parser = new JSONParser({ emitPartialTokens: true, emitPartialValues: true });
  let latest: unknown;
  parser.onValue = ({ value }) => {
    latest = value;
  };
  for (const delta of deltas) parser.write(delta);
  return latest;
}
