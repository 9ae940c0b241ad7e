import fc from "fast-check";
import { createAssembler, StreamError } from "../../packages/core/src/index.js";

const cost = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0, total: 0 };
export const usage = { input: 9, output: 4, cacheRead: 0, cacheWrite: 0, totalTokens: 13, cost };

export const reply = (fields = {}) => ({
  role: "assistant",
  content: [],
  api: "anthropic-messages",
  provider: "anthropic",
  model: "claude-sonnet-4-5",
  usage,
  stopReason: "stop",
  timestamp: 1767225601000,
  ...fields,
});

export const start = { type: "start" };
export const done = { type: "done", reason: "stop", usage };
export const aborted = { type: "error", reason: "aborted", usage };
export const step = (type, contentIndex, fields = {}) => ({ type, contentIndex, ...fields });
export const callStart = (index) => step("toolcall_start", index, { id: "c1", toolName: "tides" });

export const overTheWire = (value) => JSON.parse(JSON.stringify(value));

export function assemble(deltas) {
  const assembler = createAssembler();
  for (const delta of deltas) assembler.push(delta);
  return assembler.finish();
}

export function streamErrorOf(run) {
  try {
    run();
  } catch (error) {
    if (error instanceof StreamError) return error;
    throw error;
  }
  throw new Error("expected a StreamError");
}

export function pieces(text, size) {
  const count = Math.ceil(text.length / size);
  return Array.from({ length: count }, (_, index) => text.slice(index * size, (index + 1) * size));
}

const text = fc.string({ unit: "binary", maxLength: 12 });
const json = fc.jsonValue({ maxDepth: 2 }).map(overTheWire);
const keys = fc.constantFrom("partialJson", "x_note", "__proto__", "constructor", "message");
const withExtras = (known) =>
  fc.tuple(known, fc.array(fc.tuple(keys, json), { maxLength: 2 })).map(([record, extras]) => ({
    ...record,
    ...Object.fromEntries(extras),
  }));

export const anyArguments = fc.dictionary(fc.oneof(text, keys), json).map(overTheWire);

const blockOf = (type, required, optional) =>
  withExtras(
    fc.record(
      { type: fc.constant(type), ...required, ...optional },
      { requiredKeys: ["type", ...Object.keys(required)] },
    ),
  );
const providerData = fc.record({ gemini: json }).map(overTheWire);
const citations = fc.array(fc.record({ citedText: text }).map(overTheWire), { maxLength: 2 });
const anyBlock = fc.oneof(
  blockOf("file", { fileId: text }, { providerData }),
  blockOf("provider", { format: text, kind: text, data: providerData }, {}),
  blockOf("text", { text }, { textSignature: text, citations, providerData }),
  blockOf("thinking", { thinking: text }, { thinkingSignature: text, redacted: fc.boolean() }),
  blockOf(
    "toolCall",
    { id: text, name: text, arguments: anyArguments },
    { namespace: text, providerData },
  ),
);
const reason = fc.constantFrom("stop", "length", "toolUse", "error", "aborted");
const anyMeta = withExtras(
  fc.record(
    {
      model: text,
      responseId: text,
      stopReason: reason,
      errorMessage: text,
      providerThinkingLevel: text,
      timestamp: fc.nat(),
    },
    { requiredKeys: [] },
  ),
);

function eventsOf(block, index, size) {
  if (block.type === "file" || block.type === "provider")
    return [step("part", index, { part: block })];
  const kind = block.type.toLowerCase();
  const body = block.type === "toolCall" ? JSON.stringify(block.arguments) : block[block.type];
  return [
    step(`${kind}_start`, index),
    ...pieces(body, size).map((delta) => step(`${kind}_delta`, index, { delta })),
    step(`${kind}_end`, index, block.type === "toolCall" ? { toolCall: block } : { content: body }),
  ];
}

/** Well-ordered events whose blocks interleave, and whose final message may differ in any way. */
export const anyEvents = fc
  .record({
    blocks: fc.array(fc.tuple(anyBlock, fc.option(anyBlock, { freq: 2 })), { maxLength: 4 }),
    added: fc.array(anyBlock, { maxLength: 1 }),
    keep: fc.nat(8),
    size: fc.integer({ min: 1, max: 9 }),
    turns: fc.array(fc.nat(), { minLength: 1 }),
    cut: fc.nat(150),
    early: anyMeta,
    late: anyMeta,
    reason,
    failed: fc.boolean(),
  })
  .map(({ blocks, added, keep, size, turns, cut, early, late, reason, failed }) => {
    const partial = reply({ ...early, content: blocks.map(([streamed]) => streamed) });
    const queues = partial.content.map((block, index) => eventsOf(block, index, size));
    const events = [start];
    for (let started = 0; queues.some((queue) => queue.length > 0); ) {
      const ready = queues.slice(0, started + 1).filter((queue) => queue.length > 0);
      const event = ready[turns[events.length % turns.length] % ready.length].shift();
      if (event.type.endsWith("_start") || event.type === "part") started++;
      events.push(event);
    }
    const content = [...blocks.map(([streamed, final]) => final ?? streamed), ...added];
    const final = reply({ ...late, content: content.slice(0, keep) });
    return [
      ...events.slice(0, failed ? cut : cut + 1).map((event) => ({ ...event, partial })),
      failed ? { type: "error", reason, error: final } : { type: "done", reason, message: final },
    ];
  });
