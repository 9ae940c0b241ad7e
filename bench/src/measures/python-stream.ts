import { toStream } from "turnwire/providers/anthropic";
import { installPython, runScript } from "../python.js";
import { figure, type Table } from "../table.js";
import { loadTraffic } from "../traffic.js";
import { argumentText, inDeltas } from "./stream.js";
import { madeUpStream } from "./translate.js";

/** The SDK would take many minutes for the last, so it reads only the others. */
const ARGUMENT_BYTES = [50_000, 500_000, 5_000_000];

interface Times {
  perEvent: Record<string, [own: number, sdk: number]>;
  calls: { final: number; live: number; sdk?: number }[];
}

export function measurePythonStream(): Table[] {
  installPython();
  const recorded = loadTraffic("anthropic").flatMap(({ events }) => (events ? [events] : []));
  // The SDK drops a ping before its accumulator sees it.
  const streams = (recorded.length > 0 ? recorded : [madeUpStream("anthropic", 1000)]).map(
    (events) => events.filter((event) => Object(event).type !== "ping"),
  );
  const { perEvent, calls } = runScript<Times>("streams", {
    streams,
    calls: ARGUMENT_BYTES.map(callStream),
  });
  return [
    {
      title: "Python: an Anthropic stream to its final message, for each event",
      columns: ["Input", "Turnwire", "Anthropic's SDK", "Turnwire ÷ SDK"],
      rows: Object.entries(perEvent).map(([input, [own, sdk]]) => [
        input,
        `${figure(own)} µs`,
        `${figure(sdk)} µs`,
        `${figure(own / sdk)}×`,
      ]),
    },
    {
      title: "Python: a tool argument in 20-byte deltas",
      columns: ["Size", "Turnwire", "Read after each delta", "Anthropic's SDK", "Turnwire ÷ SDK"],
      rows: calls.map(({ final, live, sdk }, index) => [
        `${figure((ARGUMENT_BYTES[index] ?? 0) / 1000)} KB`,
        ...[final, live, sdk].map((time) => (time ? `${figure(time)} ms` : "not run")),
        sdk ? `${figure(final / sdk)}×` : "",
      ]),
    },
  ];
}

function callStream(bytes: number): unknown[] {
  const contentIndex = 0;
  return [
    ...toStream([
      { type: "start" },
      { type: "toolcall_start", contentIndex, id: "call_1", toolName: "edit" },
      ...inDeltas(argumentText(bytes)).map((delta) => ({
        type: "toolcall_delta" as const,
        contentIndex,
        delta,
      })),
      { type: "done", reason: "toolUse", usage: {} },
    ]),
  ];
}
