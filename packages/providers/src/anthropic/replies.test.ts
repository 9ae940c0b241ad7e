import { describe, expect, it } from "vitest";
import { result, text, user } from "#test/conversations";
import { assemble, blocksOf } from "#test/replies";
import { RICH_RESPONSES } from "#test/rich-replies";
import { blockEvents } from "#test/samples";
import * as responses from "../openai-responses/index.js";
import { fromResponse, fromStream, toRequest } from "./index.js";

const head = { type: "message", id: "msg_1", role: "assistant", model: "claude-first" };
const read = (content, rest = {}) =>
  fromResponse({ ...head, content, stop_reason: "end_turn", ...rest });
const streamOf = (...events) => [
  { type: "message_start", message: { ...head, content: [] } },
  ...events,
  { type: "message_delta", delta: { stop_reason: "end_turn" } },
  { type: "message_stop" },
];
const replay = (reply, ...after) =>
  toRequest({ messages: [user("Hi"), reply, ...after] }, { model: reply.model }).value.messages[1]
    .content;
const use = { type: "tool_use", id: "toolu_1", name: "wipe", input: {} };

it("counts a compaction's tokens, keeps an advisor's apart, and replays the block", () => {
  const content = [{ type: "compaction", content: "Earlier: tides." }, text("At two.")];
  const counts = (input_tokens, output_tokens) => ({ input_tokens, output_tokens });
  const iterations = [
    { type: "compaction", ...counts(90_000, 700) },
    { type: "advisor_message", model: "claude-advisor", ...counts(400, 40) },
    { type: "message", ...counts(800, 20) },
  ];
  const { value } = read(content, { usage: { ...counts(800, 20), iterations } });
  expect(value.usage).toMatchObject({
    input: 90_800,
    output: 720,
    totalTokens: 91_520,
    otherModels: [{ model: "claude-advisor", input: 400, output: 40 }],
  });
  expect(replay(value, user("More"))).toEqual(content);
});

it("offers no call for a block that stopped as incomplete", () => {
  const [start, stop] = blockEvents(0, use);
  const { value, losses } = assemble(fromStream, streamOf(start, { ...stop, incomplete: true }));
  expect(value).toMatchObject({ content: [], stopReason: "stop" });
  expect(losses).toMatchObject([{ code: "dropped_content" }]);
});

describe("after a fallback", () => {
  const thought = (signature) => ({ type: "thinking", thinking: "", signature });
  const fallback = {
    type: "fallback",
    from: { model: "claude-first" },
    to: { model: "claude-next" },
  };
  const content = [thought("QQ=="), text("Well,"), use, fallback, thought("Qg=="), text("done.")];
  const events = streamOf(...content.flatMap((block, index) => blockEvents(index, block)));

  it.each([
    ["response", () => read(content, { model: "claude-next" })],
    ["stream", () => assemble(fromStream, events)],
  ])("a %s is the later model's, without the first one's thinking and calls", (_, run) => {
    const { value } = run();
    expect(value).toMatchObject({ model: "claude-next", stopReason: "stop" });
    expect(blocksOf(value, "toolCall")).toEqual([]);
    expect(replay(value, user("More"))).toEqual([text("Well,"), ...content.slice(3)]);
  });
});

it("does not take a server timeout for a stop, and keeps its incomplete content out of requests", () => {
  const { value } = read([text("So")], {
    stop_reason: "server_timeout",
    incomplete_content: [text("the tid")],
  });
  expect(value.stopReason).not.toBe("stop");
  expect(JSON.stringify(value)).toContain("the tid");
  expect(JSON.stringify(replay(value, user("More")) ?? [])).not.toContain("the tid");
});

it("replays server-side tools in their places, also after a pause", () => {
  const { content, model } = RICH_RESPONSES.anthropic;
  expect(replay(fromResponse(RICH_RESPONSES.anthropic).value, result("toolu_1"))).toEqual(content);
  const paused = content.slice(0, 2);
  expect(replay(read(paused, { model, stop_reason: "pause_turn" }).value)).toEqual(paused);
});

it("puts streamed citations on their text, and keeps one answer as one Responses message", () => {
  const citation = {
    type: "page_location",
    cited_text: "14:05",
    document_title: "Almanac",
    document_index: 0,
  };
  const { value } = assemble(
    fromStream,
    streamOf(
      ...blockEvents(0, text("It is at ")),
      ...blockEvents(
        1,
        text(""),
        { type: "citations_delta", citation },
        { type: "text_delta", text: "14:05" },
      ),
      ...blockEvents(2, text(".")),
    ),
  );
  expect(value.content[1]).toMatchObject({
    text: "14:05",
    citations: [{ title: "Almanac", citedText: "14:05" }],
  });
  const { input } = responses.toRequest(
    { messages: [user("Hi"), value] },
    { model: "gpt-5" },
  ).value;
  expect(input.slice(1)).toMatchObject([{ role: "assistant", content: "It is at 14:05." }]);
});

it("tells the kind of an SDK's error by its status, where the body does not say", () => {
  const thrown = { status: 429, headers: {}, error: { error: { message: "Later" } } };
  function* refused() {
    yield* [];
    throw thrown;
  }
  expect([...fromStream(refused())].at(-1)).toMatchObject({
    errorMessage: "Later",
    meta: { error: { kind: "rate_limit", status: 429 } },
  });
});

it.each([
  [undefined, "missing_key"],
  ["0", "invalid_type"],
  [1, "invalid_value"],
])("refuses a delta whose index is %j", (index, code) => {
  const [start] = blockEvents(0, text(""));
  const delta = { type: "content_block_delta", index, delta: { type: "text_delta", text: "a" } };
  expect(() => [...fromStream(streamOf(start, delta))]).toThrow(
    expect.objectContaining({ issues: [expect.objectContaining({ code, path: [2, "index"] })] }),
  );
});
