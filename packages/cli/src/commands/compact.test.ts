import { readdirSync, readFileSync } from "node:fs";
import { AssistantMessageSchema } from "@turnwire/validators/chat";
import { describe, expect, it } from "vitest";
import { corpusPath, noCorpus, parseJsonLines } from "#support/corpus";
import { done, reply, start, step } from "#support/streams";
import { runCli, toJsonLines } from "#test/run-cli";

const message = reply({ content: [{ type: "text", text: "Hi" }] });
const steps = [start, step("text_start", 0), step("text_delta", 0, { delta: "Hi" })];
const withPartial = (event) => ({ ...event, partial: message });
const events = [...steps.map(withPartial), { type: "done", reason: "stop", message }];

async function roundTrip(text) {
  const compacted = await runCli(["compact", "-"], text);
  const assembled = await runCli(["assemble", "-"], compacted.stdout);
  expect([compacted, assembled]).toMatchObject(Array(2).fill({ status: 0, stderr: "" }));
  return assembled.stdout;
}

describe("compact", () => {
  it("writes one delta per event, and leaves deltas as they are", async () => {
    const { api, provider, model, timestamp } = message;
    const deltas = [
      { ...start, meta: { api, provider, model, timestamp } },
      ...steps.slice(1),
      done,
    ];
    const outcome = await runCli(["compact", "-"], toJsonLines([...events, ...events]));
    expect(outcome).toEqual({ status: 0, stdout: toJsonLines([...deltas, ...deltas]), stderr: "" });
    expect(await runCli(["compact", "-"], outcome.stdout)).toEqual(outcome);
  });

  it("stops at a fault, and names its line", async () => {
    const outcome = await runCli(["compact", "-"], toJsonLines(events.toSpliced(1, 1)));
    expect(outcome.status).toBe(1);
    expect(outcome.stderr).toBe(
      "<stdin>:2: event 1: text_delta for block 0, which has not started\n",
    );
    expect(parseJsonLines(outcome.stdout)).toMatchObject([start]);
  });

  it("never changes digits in a text", async () => {
    const whole = reply({ content: [{ type: "text", text: "[98765432109876543219]" }] });
    const stream = [...steps.slice(0, 2), step("text_delta", 0, { delta: "[9876" })];
    const last = { type: "done", reason: "stop", message: whole };
    const text = toJsonLines([...stream.map((event) => ({ ...event, partial: whole })), last]);
    expect(JSON.parse(await roundTrip(text)).content).toEqual(whole.content);
  });

  it("keeps every digit of a long number that the deltas split", async () => {
    const toolCall = { type: "toolCall", id: "c1", name: "get", arguments: { id: "ID" } };
    const stream = [
      start,
      step("toolcall_start", 0),
      step("toolcall_delta", 0, { delta: '{"id":1234567890' }),
      step("toolcall_delta", 0, { delta: "123456789}" }),
      step("toolcall_end", 0, { toolCall }),
    ].map((event) => ({ ...event, partial: { content: [toolCall] } }));
    const last = { type: "done", reason: "toolUse", message: { content: [toolCall] } };
    const text = toJsonLines([...stream, last]).replaceAll('"ID"', "1234567890123456789");
    expect(await roundTrip(text + text)).toMatch(
      /^(.*"arguments":\{"id":1234567890123456789\}.*\n){2}$/,
    );
  });
});

it.skipIf(noCorpus)("every real stream survives compact | assemble exactly", async () => {
  const texts = readdirSync(corpusPath("pi/streams"), { recursive: true })
    .filter((file) => file.endsWith(".jsonl"))
    .map((file) => readFileSync(corpusPath(`pi/streams/${file}`), "utf8"));
  const finals = texts
    .map((text) => parseJsonLines(text).at(-1))
    .map((last) => AssistantMessageSchema.parse(last.message ?? last.error));
  expect(finals).not.toHaveLength(0);
  expect(parseJsonLines(await roundTrip(texts.join("")))).toEqual(finals);
});
