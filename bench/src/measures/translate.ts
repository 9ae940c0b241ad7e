import { type FormatName, translateStream } from "turnwire/providers";
import { toStream } from "turnwire/providers/openai-chat";
import type { StreamDeltaInput } from "turnwire/types/chat";
import { figure, type Table } from "../table.js";
import { race } from "../timing.js";
import { loadTraffic } from "../traffic.js";
import { argumentText, inDeltas } from "./stream.js";

const FORMATS: FormatName[] = ["openai-chat", "openai-responses", "anthropic", "gemini", "bedrock"];
const USUAL_DELTAS = 1000;

/** A gateway parses each event and serializes what it sends, whether or not it translates. */
export function measureTranslate(): Table[] {
  const rows = FORMATS.map((from) => {
    const recorded = loadTraffic(from).flatMap(({ events }) => (events ? [events] : []));
    const streams = (recorded.length > 0 ? recorded : [madeUpStream(from, USUAL_DELTAS)]).map(
      asTexts,
    );
    const targets = FORMATS.map((to) => [
      to,
      () => streams.map((texts) => translate(texts, from, to)),
    ]);
    const times = race<string>({ bare: () => streams.map(passOn), ...Object.fromEntries(targets) });
    return [from, ...FORMATS.map((to) => `${figure((times[to] ?? 0) / (times.bare ?? 0))}×`)];
  });
  const growth = FORMATS.map((from, index) => {
    const to = FORMATS[(index + 2) % FORMATS.length] as FormatName;
    const [short = [], long = []] = [1, 10].map((times) =>
      asTexts(madeUpStream(from, times * USUAL_DELTAS)),
    );
    const times = race({
      short: () => translate(short, from, to),
      long: () => translate(long, from, to),
    });
    return [
      `${from} to ${to}`,
      `${figure(times.short)} ms`,
      `${figure(times.long)} ms`,
      `${figure(times.long / times.short)}×`,
    ];
  });
  return [
    {
      title: "A translated stream, as a multiple of `JSON.parse` and `JSON.stringify` alone",
      columns: ["From \\ to", ...FORMATS],
      rows,
    },
    {
      title: "A translated stream at ten times the length",
      columns: ["Formats", "1,000 deltas", "10,000 deltas", "Ratio"],
      rows: growth,
    },
  ];
}

function asTexts(events: unknown[]): string[] {
  return events.map((event) => JSON.stringify(event));
}

function* parsed(texts: string[]): Generator<unknown> {
  for (const text of texts) yield JSON.parse(text);
}

function serialize(events: Iterable<unknown>): number {
  let length = 0;
  for (const event of events) length += JSON.stringify(event).length;
  return length;
}

function passOn(texts: string[]): number {
  return serialize(parsed(texts));
}

function translate(texts: string[], from: FormatName, to: FormatName): number {
  return serialize(translateStream(parsed(texts), { from, to }));
}

/** Half of its deltas are text, and half are a call's arguments. */
export function madeUpStream(format: FormatName, length: number): unknown[] {
  const deltas: StreamDeltaInput[] = [
    { type: "start", meta: { model: "any", responseId: "reply_1" } },
    { type: "text_start", contentIndex: 0 },
    ...Array(length / 2).fill({ type: "text_delta", contentIndex: 0, delta: " tide" }),
    { type: "toolcall_start", contentIndex: 1, id: "call_1", toolName: "edit" },
    ...inDeltas(argumentText(10 * length)).map((delta) => ({
      type: "toolcall_delta" as const,
      contentIndex: 1,
      delta,
    })),
    { type: "done", reason: "toolUse", usage: {} },
  ];
  return [...translateStream(toStream(deltas), { from: "openai-chat", to: format })];
}
