import { describe, expect, it } from "vitest";
import { assistant, call, image, result, system, text, thinking, user } from "#test/conversations";
import { assemble, pathsOf } from "#test/replies";
import { blockEvents, SAMPLES } from "#test/samples";
import { fromRequest, fromResponse, fromStream, toRequest } from "./index.js";

const { response, events } = SAMPLES.anthropic;
const own = { api: "anthropic-messages", provider: "anthropic", model: "claude-sonnet-4-5" };
const streamOf = (...middle) =>
  assemble(fromStream, [events[0], ...middle.flat(), ...events.slice(-2)]);
const write = (...messages) => toRequest({ messages }, { model: own.model });

describe("replies", () => {
  it.each([
    ["end_turn", "stop"],
    ["pause_turn", "stop"],
    ["newly_invented", "error"],
    ["max_tokens", "length"],
    ["model_context_window_exceeded", "length"],
    ["refusal", "error"],
  ])("read %s as %s", (stop_reason, stopReason) => {
    const { value } = fromResponse({ ...response, content: [], stop_reason });
    expect(value).toMatchObject({ stopReason, rawStopReason: stop_reason });
  });

  it("keep the explanation of a refusal, and the long-lived part of a cache write", () => {
    const usage = {
      cache_creation_input_tokens: 30,
      cache_creation: { ephemeral_1h_input_tokens: 20 },
    };
    const body = {
      ...response,
      stop_reason: "refusal",
      stop_details: { explanation: "No." },
      usage,
    };
    expect(fromResponse(body).value).toMatchObject({
      errorMessage: "No.",
      usage: { cacheWrite: 30, cacheWrite1h: 20, totalTokens: 30 },
    });
  });

  it("keep redacted thinking, and send it back", () => {
    const block = { type: "redacted_thinking", data: "OPAQUE" };
    const { value } = streamOf(blockEvents(0, block), blockEvents(1, text("Hi")));
    expect(value.content[0]).toEqual(thinking("", "OPAQUE", { redacted: true }));
    const body = toRequest({ messages: [user("Hi"), value] }, { model: "thinker" }).value;
    expect(body.messages[1].content).toEqual([block, text("Hi")]);
  });

  it("keep server-side tools and citations", () => {
    const { value, losses } = streamOf(
      blockEvents(
        0,
        { type: "server_tool_use", id: "s", name: "web_search" },
        { type: "input_json_delta", partial_json: "{}" },
      ),
      blockEvents(
        1,
        text(""),
        { type: "citations_delta", citation: { url: "https://example.com" } },
        { type: "text_delta", text: "Hi" },
      ),
    );
    const search = { kind: "server_tool_use", data: { input: {} } };
    expect(value).toMatchObject({ content: [search, text("Hi")], stopReason: "stop" });
    expect(value.content[1].citations).toEqual([{ url: "https://example.com" }]);
    expect(losses).toEqual([]);
  });

  it("take blocks that come with the start of the message", () => {
    const start = { type: "message_start", message: response };
    const whole = fromResponse(response).value;
    expect(assemble(fromStream, [start, events.at(-1)]).value).toEqual(whole);
    expect(assemble(fromStream, [start]).value.content).toEqual(whole.content);
    const more = blockEvents(response.content.length, text("More"));
    expect(assemble(fromStream, [start, ...more]).value.content).toEqual([
      ...whole.content,
      text("More"),
    ]);
  });

  it("take arguments that come with the start of the block", () => {
    const { value } = streamOf(
      blockEvents(7, { type: "tool_use", id: "a", name: "look", input: { q: 1 } }),
    );
    expect(value.content).toEqual([call("a", "look", { arguments: { q: 1 } })]);
  });

  it("never give half the arguments to a call that could be run", () => {
    const half = blockEvents(
      0,
      { type: "tool_use", id: "a", name: "rm" },
      { type: "input_json_delta", partial_json: '{"path":"/ho' },
    );
    const [finished] = streamOf(half).value.content;
    expect(finished.arguments).toEqual({});
    expect(finished.argumentsError).toContain('{"path":"/ho');
    const cut = assemble(fromStream, [events[0], ...half.slice(0, 2)]).value;
    expect(cut).toMatchObject({ stopReason: "error", content: [{ arguments: { path: "/ho" } }] });
  });

  it("pass over a repeated start, but not a delta for no block", () => {
    expect(assemble(fromStream, [events[0], ...events]).value).toEqual(
      fromResponse(response).value,
    );
    expect(() => streamOf(events[2])).toThrow("[1].index: no such block is open");
  });
});

describe("toRequest", () => {
  it("defaults max_tokens", () => {
    expect(write(user("Hi")).value).toEqual({
      model: own.model,
      max_tokens: 4096,
      messages: [{ role: "user", content: [text("Hi")] }],
    });
  });

  it("groups results ahead of the user's text, with an error's images outside it", () => {
    const { value } = write(
      user("Go"),
      assistant([call("a"), call("b")]),
      result("b", [image()], { isError: true }),
      user("And?"),
      result("a", []),
    );
    expect(value.messages[2].content).toMatchObject([
      { tool_use_id: "a", content: [text("(no output)")] },
      { tool_use_id: "b", is_error: true, content: [{ type: "text" }] },
      text("Images from the result of look:"),
      { type: "image", source: { type: "base64", media_type: "image/png", data: "aGk=" } },
      text("And?"),
    ]);
  });

  it("keeps signed thinking at the head of its turn, and never at its end", () => {
    const { value, losses } = write(
      user("Go"),
      assistant([text("Cut o")], own),
      assistant([thinking("Hm", "S")], own),
    );
    expect(value.messages.map(({ content }) => content.map(({ type }) => type))).toEqual([
      ["text"],
      ["text"],
      ["text"],
      ["thinking", "text"],
    ]);
    expect(losses).toHaveLength(2);
  });

  it("leaves out thinking that was cut off before its signature", () => {
    const { value, losses } = write(
      user("Go"),
      assistant([thinking("Hm", ""), text("Yes \n")], own),
    );
    expect(value.messages[1].content).toEqual([text("Yes")]);
    expect(pathsOf(losses)).toEqual(["messages.1.content.0", "messages.1.content.1"]);
  });

  it("moves late instructions to the system prompt", () => {
    const { value, losses } = write(system("One"), user("Go"), system("Two"));
    expect(value.system).toBe("One\n\nTwo");
    expect(pathsOf(losses)).toEqual(["messages.2"]);
  });
});

it("fromRequest reads settings, marks and files beside the turns", () => {
  const { value, options, losses } = fromRequest({
    temperature: 0,
    system: [text("Be brief.", { cache_control: { type: "ephemeral" } })],
    tools: [{ type: "web_search_20250305", name: "web_search" }],
    messages: [
      user([
        { type: "document" },
        { type: "image", source: { type: "url", url: "https://example.com/a" } },
        text("Read"),
      ]),
      assistant([{ type: "tool_use", id: "a", name: "look", input: {} }]),
      {
        role: "user",
        content: [
          { type: "tool_result", tool_use_id: "a", content: "No", is_error: true },
          text("So?"),
        ],
      },
      assistant("Sorry."),
    ].map(({ role, content }) => ({ role, content })),
  });
  expect(value.messages).toMatchObject([
    { role: "user" },
    { stopReason: "toolUse" },
    result("a", [text("No")], { isError: true }),
    user([text("So?")]),
    assistant([text("Sorry.")]),
  ]);
  expect(value.systemCacheControl).toEqual({});
  expect(value.messages[0].content).toMatchObject([
    { type: "provider", kind: "document" },
    { type: "file", mimeType: "image/*", url: "https://example.com/a" },
    text("Read"),
  ]);
  expect(options).toMatchObject({
    temperature: 0,
    providerData: { anthropic: { tools: [{ name: "web_search" }] } },
  });
  expect(losses).toEqual([]);
});

it("keeps citations on instructions", () => {
  const citations = [{ type: "char_location", cited_text: "Tides", document_index: 0 }];
  const cited = [{ ...text("Trust the almanac."), citations }];
  const messages = [
    { role: "user", content: [text("When?")] },
    { role: "system", content: cited },
  ];
  const { value: context } = fromRequest({ model: own.model, system: cited, messages });
  expect(toRequest(context, { model: own.model }).value).toMatchObject({ system: cited, messages });
});
