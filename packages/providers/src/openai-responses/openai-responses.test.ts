import { describe, expect, it } from "vitest";
import { call, image, result, text, thinking, user } from "#test/conversations";
import { assemble, pathsOf } from "#test/replies";
import { itemEvents, SAMPLES } from "#test/samples";
import { fromRequest, fromResponse, fromStream, toRequest } from "./index.js";

const { response, events, turn } = SAMPLES["openai-responses"];
const [reasoning, message, functionCall] = turn;
const whole = fromResponse(response).value;
const completed = (output = []) => ({
  type: "response.completed",
  response: { ...response, output },
});
const write = (...messages) =>
  toRequest({ messages: [user("Go"), ...messages] }, { model: "thinker" });

describe("replies", () => {
  it("are stored as pi-ai stores them", () => {
    expect(whole.content).toMatchObject([
      { thinkingSignature: JSON.stringify(reasoning) },
      { textSignature: '{"v":1,"id":"msg_1","phase":"commentary"}' },
      { id: "call_1|fc_1" },
    ]);
  });

  it.each([
    [{ status: "incomplete", incomplete_details: { reason: "max_output_tokens" } }, "length"],
    [{ status: "incomplete", incomplete_details: { reason: "max_tokens" } }, "length"],
    [{ status: "incomplete", incomplete_details: { reason: "content_filter" } }, "error"],
    [{ status: "failed", error: { message: "Down" } }, "error"],
    [{ status: "cancelled" }, "aborted"],
    [{ status: "in_progress" }, "pending"],
  ])("read %j as %s", (outcome, stopReason) => {
    expect(fromResponse({ ...response, ...outcome }).value).toMatchObject({
      stopReason,
      content: whole.content,
    });
  });

  it.each([
    ["no deltas", events.filter(({ type }) => !type.endsWith(".delta"))],
    ["no added items", events.filter(({ type }) => !type.endsWith(".added"))],
    ["no finished items", events.filter(({ type }) => !type.endsWith(".done"))],
    ["only the last event", events.slice(-1)],
    ["no indexes", events.map(({ output_index, ...event }) => event)],
    [
      "deltas that the item corrects",
      events.map((event) => (event.delta ? { ...event, delta: "?" } : event)),
    ],
    [
      "ids that change",
      events.map((event) =>
        event.type.endsWith(".added")
          ? { ...event, item: { ...event.item, id: `old_${event.output_index}` } }
          : event,
      ),
    ],
    [
      "encrypted reasoning only at the end",
      events.map((event) =>
        event.item === reasoning
          ? { ...event, item: { ...reasoning, encrypted_content: null } }
          : event,
      ),
    ],
  ])("come whole from a stream with %s", (_, stream) => {
    expect(assemble(fromStream, stream).value).toEqual(whole);
  });

  it("part their summaries with a blank line as they arrive", () => {
    const deltas = ["A", "B"].map((part, summary_index) => [
      "reasoning_summary_text",
      part,
      { summary_index },
    ]);
    const { value } = assemble(fromStream, itemEvents(0, reasoning, ...deltas).slice(0, -1));
    expect(value.content).toEqual([thinking("A\n\nB")]);
  });

  it("keep server-side items and annotations, once each", () => {
    const search = { type: "web_search_call", id: "ws_1" };
    const cited = {
      ...message,
      content: [{ type: "output_text", text: "Hi", annotations: [{ type: "url_citation" }] }],
    };
    const { value, losses } = assemble(fromStream, [
      ...itemEvents(0, search),
      ...itemEvents(1, cited),
      completed([search, cited]),
    ]);
    expect(value).toMatchObject({ content: [{ data: search }, text("Hi")], stopReason: "stop" });
    expect([value.content[1].citations.length, losses]).toEqual([1, []]);
  });

  it("end as their status says, even in response.completed", () => {
    const outcome = { status: "incomplete", incomplete_details: { reason: "max_output_tokens" } };
    const last = { type: "response.completed", response: { ...response, ...outcome } };
    expect(assemble(fromStream, [last]).value.stopReason).toBe("length");
  });

  it("do not ask the client to run xAI's X search", () => {
    const search = {
      type: "custom_tool_call",
      call_id: "xs_call_1",
      name: "x_user_search",
      input: "{}",
    };
    const output = [search, message];
    const stream = [...itemEvents(0, search), ...itemEvents(1, message), completed(output)];
    for (const read of [fromResponse({ ...response, output }), assemble(fromStream, stream)]) {
      expect(read).toMatchObject({
        value: { content: [{ data: search }, { type: "text" }], stopReason: "stop" },
        losses: [],
      });
    }
  });

  it("keep a custom tool's free text, and send it back as that", () => {
    const item = {
      type: "custom_tool_call",
      id: "ctc_1",
      status: "completed",
      call_id: "a",
      name: "sql",
      namespace: "db",
      input: 'say "hi"',
    };
    const stream = itemEvents(
      0,
      item,
      ["custom_tool_call_input", 'say "h'],
      ["custom_tool_call_input", 'i"'],
    );
    const { value, deltas } = assemble(fromStream, [...stream, completed()]);
    expect(JSON.parse(deltas.map(({ delta = "" }) => delta).join(""))).toEqual({
      input: item.input,
    });
    expect(write(value, result("a|ctc_1")).value.input.slice(1)).toEqual([
      item,
      { type: "custom_tool_call_output", call_id: "a", output: "ok" },
    ]);
  });
});

describe("toRequest", () => {
  it("leaves out reasoning that nothing follows", () => {
    const { value, losses } = write(
      { ...whole, content: whole.content.slice(0, 1) },
      user("Again"),
    );
    expect(value.input.map(({ role }) => role)).toEqual(["user", "user"]);
    expect(pathsOf(losses)).toContain("messages.1.content.0");
  });

  it("sends reasoning that Python dumped without its null status", () => {
    const output = [{ ...reasoning, status: null }, message];
    expect(write(fromResponse({ ...response, output }).value).value.input[1]).toEqual(reasoning);
  });

  it("leaves out item ids whose reasoning cannot go with them", () => {
    const { value } = write({
      ...whole,
      content: whole.content.with(0, thinking("Hm", "not JSON")),
    });
    expect(value.input.filter(({ id }) => id)).toEqual([]);
    expect(value.input[2]).toMatchObject({ call_id: "call_1", arguments: functionCall.arguments });
  });

  it("takes the bare message id of older logs, and sends images inside a result", () => {
    const content = [text("Hi", { textSignature: "msg_old" }), call("a")];
    const { input } = write({ ...whole, content }, result("a", [image()])).value;
    expect(input[1].id).toBe("msg_old");
    expect(input[3].output).toEqual([
      { type: "input_image", image_url: "data:image/png;base64,aGk=", detail: "auto" },
    ]);
  });

  it("raises a token limit that the API would refuse", () => {
    expect(toRequest({}, { model: "thinker", maxTokens: 1 }).value.max_output_tokens).toBe(16);
  });
});

it("fromRequest reads the short forms, and keeps what refers to the server's history", () => {
  expect(fromRequest({ input: "Hi" }).value.messages).toEqual([user("Hi")]);
  const { value, options } = fromRequest({
    previous_response_id: "resp_1",
    input: [
      { role: "developer", content: "Be brief." },
      { id: "msg_0" },
      { role: "assistant", content: "Hi" },
    ],
    tools: [{ type: "web_search" }],
  });
  expect(value.systemPrompt).toBe("Be brief.");
  expect(value.messages[0].content).toMatchObject([
    { kind: "item_reference", data: { id: "msg_0" } },
    text("Hi"),
  ]);
  expect(options.providerData["openai-responses"]).toMatchObject({
    previous_response_id: "resp_1",
    tools: [{ type: "web_search" }],
  });
});
