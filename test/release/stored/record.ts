// Has a build of 0.2.0 write stored/0.2.0, with what it made of each record. See ../README.md.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import fc from "fast-check";
import { requests, streams } from "./inputs.js";

const checkout = resolve(process.argv[2]);
const folder = join(import.meta.dirname, "0.2.0");
const load = (path) => import(join(checkout, path));
const core = await load("dist/core.js");
const schemas = {
  ...(await load("dist/validators/chat.js")),
  ...(await load("dist/validators/log.js")),
};
const { anyEvents } = await load("test/support/streams.ts");

function write(name, records) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(
    join(folder, `${name}.jsonl`),
    records.map((each) => `${JSON.stringify(each)}\n`).join(""),
  );
}

function store(type, values) {
  const schema = schemas[`${type}Schema`];
  const records = values.map((value) => schema.parse(value));
  write(`${type}.camel`, records);
  write(`${type}.snake`, records.map(schema.toSnakeCase));
  return records;
}

const contexts = [];
const sent = [];
for (const [format, body] of Object.entries(requests)) {
  const { fromRequest, toRequest } = await load(`dist/providers/${format}.js`);
  const model = body.model ?? body.modelId ?? "gemini-2.5-pro";
  const { value, options: settings } = fromRequest(body, { model });
  const options = { ...settings, model };
  contexts.push(value);
  sent.push({ format, options, body: toRequest(value, options).value });
}
store("Context", contexts);
write("requests", sent);

const examples = ["system", "user", "assistant", "toolResult"].flatMap((role) => {
  const file = `schemas/chat/${role[0].toUpperCase()}${role.slice(1)}Message.schema.json`;
  return JSON.parse(readFileSync(join(checkout, file), "utf8")).examples.map((each) => ({
    role,
    ...each,
  }));
});
const messages = store("Message", [...examples, ...contexts[0].messages]);
write("parts", messages.map(core.partsOf));

const timestamp = "2026-01-01T00:00:00.000Z";
const withFiles = messages.filter(({ extraParts }) => extraParts);
store("LogEntry", [
  ...withFiles.map((message) => ({ type: "message", timestamp, message })),
  {
    type: "compaction",
    timestamp,
    summary: "Tides.",
    tokensBefore: 9,
    systemMessage: withFiles[0],
  },
]);

const read = [];
for (const [format, events] of streams) {
  const { fromStream } = await load(`dist/providers/${format}.js`);
  read.push([...fromStream(events)]);
}
// In these, the last delta moves, adds or takes back parts.
const random = fc
  .sample(anyEvents, { seed: 3, numRuns: 12 })
  .map((events) => [...core.toDeltas(events)]);
store("StreamDelta", [...read, ...random].flat());
store("AssistantMessageEvent", [...core.toEvents(read[0]), ...core.toEvents(read[2])]);
write(
  "replies",
  [...read, ...random].map((deltas) => {
    const last = [...core.toEvents(deltas)].at(-1);
    const { extraParts, ...reply } = last.message ?? last.error;
    return { ...reply, content: core.partsOf(last.message ?? last.error) };
  }),
);
