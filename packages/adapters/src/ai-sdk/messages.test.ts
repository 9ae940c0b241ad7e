import { partsOf } from "@turnwire/core";
import { MessageSchema } from "@turnwire/validators/chat";
import { convertToModelMessages, validateUIMessages } from "ai";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { overTheWire, reply } from "#support/streams";
import {
  anyMessages,
  call,
  issuesOf,
  placesOf,
  result,
  TRUSTING,
  text,
  user,
} from "#test/conversations";
import { fromUIMessages, toUIMessages } from "./index.js";

const ui = (role, ...parts) => ({ id: "m1", role, parts });
const tool = (state, fields = {}) => ({
  type: "tool-tides",
  toolCallId: "c1",
  state,
  input: {},
  ...fields,
});
const read = (...messages) => fromUIMessages(messages).value;
const partsFor = (...messages) => toUIMessages(messages).value.flatMap(({ parts }) => parts);

describe("toUIMessages", () => {
  const loop = [
    user("High water?"),
    reply({
      content: [
        { type: "thinking", thinking: "Look it up.", thinkingSignature: "sig" },
        call("c1"),
        call("c2"),
      ],
      stopReason: "toolUse",
    }),
    result("c2", "No such port", { isError: true }),
    result("c1", '{"high":"14:05"}'),
    reply({ content: [text("At 14:05.")] }),
  ];

  test("a tool loop is one message, with each result on its call", () => {
    const { value, losses } = toUIMessages(loop);
    expect(losses).toEqual([]);
    expect(value).toMatchObject([
      { id: "message-0", role: "user", parts: [text("High water?")] },
      {
        id: "message-1",
        role: "assistant",
        parts: [
          { type: "step-start" },
          {
            type: "reasoning",
            text: "Look it up.",
            providerMetadata: { turnwire: { thinkingSignature: "sig" } },
          },
          {
            type: "tool-tides",
            input: { port_name: "Brest" },
            state: "output-available",
            output: { high: "14:05" },
          },
          { type: "tool-tides", state: "output-error", errorText: "No such port" },
          { type: "custom", kind: "turnwire.reply" },
          { type: "step-start" },
          text("At 14:05."),
          { type: "custom", kind: "turnwire.reply" },
        ],
      },
    ]);
  });

  test("the SDK's own converter reads the same turns", async () => {
    const messages = await convertToModelMessages(toUIMessages(loop).value);
    expect(messages.map(({ role }) => role)).toEqual(["user", "assistant", "tool", "assistant"]);
  });

  test("snake_case gives the same", () => {
    expect(toUIMessages(loop.map((each) => MessageSchema.toSnakeCase(each)))).toEqual(
      toUIMessages(loop),
    );
  });

  test("an edit in the browser is what comes back", () => {
    const { value } = toUIMessages(loop);
    value[0].parts[0].text = "Low water?";
    Object.assign(value[1].parts[2], { input: { port_name: "Cork" }, output: "08:00" });
    const [question, first, , answer] = read(...value);
    expect(question.content).toBe("Low water?");
    expect(first.content[1].arguments).toEqual({ port_name: "Cork" });
    expect(answer.content).toEqual([text("08:00")]);
  });

  test("citations count UTF-16 units, and each source is listed once", () => {
    const cited = { url: "https://example.com/t", title: "Tides", startIndex: 2, endIndex: 6 };
    const [, part, ...rest] = partsFor(
      reply({ content: [text("🌊 High", { citations: [cited, cited] })] }),
    );
    const [{ source, startIndex, endIndex }] = part.citations;
    expect(part.text.slice(startIndex, endIndex)).toBe("High");
    expect(source).toEqual({
      type: "source",
      sourceType: "url",
      id: "citation-0",
      url: cited.url,
      title: "Tides",
    });
    expect(rest.map(({ type }) => type)).toEqual(["source-url", "custom"]);
  });

  test.each([
    [
      { mimeType: "application/pdf", name: "t.pdf", data: "AA==" },
      { mediaType: "application/pdf", filename: "t.pdf", url: "data:application/pdf;base64,AA==" },
    ],
    [
      { mimeType: "text/plain", text: "é 1" },
      { mediaType: "text/plain", url: "data:text/plain;charset=utf-8,%C3%A9%201" },
    ],
    [
      { mimeType: "image/*", url: "https://example.com/a" },
      { mediaType: "image/*", url: "https://example.com/a" },
    ],
    [
      { fileId: "f1", provider: "openai" },
      { mediaType: "application/octet-stream", url: "", providerReference: { openai: "f1" } },
    ],
  ])("a file is stored once, in the UI's own fields: %j", (file, expected) => {
    expect(partsFor(user([{ type: "file", ...file }]))).toEqual([{ type: "file", ...expected }]);
  });

  test("a result without a call stays in its place, and a call without a result stays open", () => {
    const messages = [reply({ content: [call("c1")] }), user("Wait"), result("c1", "late")];
    const { value, losses } = toUIMessages(messages);
    expect(placesOf(losses)).toEqual([["rewritten", "2"]]);
    expect(value[0].parts[1].state).toBe("input-available");
    expect(read(...value)).toEqual(messages);
  });

  test("a malformed message is refused, with its path as spelled", () => {
    const messages = [user("Hi"), user([{ type: "image", data: "", mime_type: 7 }])];
    expect(issuesOf(() => toUIMessages(messages))).toEqual([
      ["invalid_type", [1, "content", 0, "mime_type"]],
    ]);
    expect(issuesOf(() => toUIMessages({ messages }))).toEqual([["invalid_type", []]]);
  });
});

describe("fromUIMessages", () => {
  test("an uploaded image is image content, and another upload a file part", () => {
    const upload = (mediaType, filename) => ({
      type: "file",
      mediaType,
      filename,
      url: `data:${mediaType};base64,AA==`,
    });
    expect(
      read(
        ui("user", upload("image/png", "a.png"), upload("application/pdf", "t.pdf"), text("See")),
      ),
    ).toEqual([
      {
        role: "user",
        content: [
          {
            type: "image",
            data: "AA==",
            mimeType: "image/png",
            providerData: { "ai-sdk": { filename: "a.png" } },
          },
          { type: "file", mimeType: "application/pdf", name: "t.pdf", data: "AA==" },
          text("See"),
        ],
        timestamp: 0,
      },
    ]);
  });

  test.each([
    ["image", "data:image/png;base64,AA==", "image/png"],
    ["image", "https://example.com/a", "image/*"],
    ["", "data:application/octet-stream;base64,AA==", undefined],
  ])("the media type %j of %s is read as %s", (mediaType, url, expected) => {
    const [part] = partsOf(read(ui("user", { type: "file", mediaType, url }))[0]);
    expect(part.mimeType).toBe(expected);
  });

  const denial = { id: "a1", approved: false };
  test.each([
    [tool("input-available"), undefined],
    [tool("approval-requested", { approval: { id: "a1" } }), undefined],
    [tool("approval-responded", { approval: { id: "a1", approved: true } }), undefined],
    [tool("approval-responded", { approval: { ...denial, reason: "No" } }), ["No", true]],
    [tool("output-denied", { approval: denial }), ["The user denied this call.", true]],
    [tool("output-error", { errorText: "Down" }), ["Down", true]],
    [tool("output-available", { output: null }), ["null", false]],
    [tool("output-available", { output: { content: [] } }), ['{"content":[]}', false]],
  ])("the result of %j", (part, expected) => {
    const [first, answer] = read(ui("assistant", part));
    expect(first).toMatchObject({ stopReason: "toolUse", content: [{ id: "c1", name: "tides" }] });
    expect(first.content[0].providerData?.["ai-sdk"].approval).toEqual(part.approval);
    expect(answer && [answer.content[0].text, answer.isError]).toEqual(expected);
  });

  test.each([
    ["approval-requested", { approval: { id: "a1", requestReason: "Costs money" } }],
    ["approval-responded", { approval: { id: "a1", approved: true } }],
    ["approval-responded", { approval: denial }],
    ["output-denied", { approval: { ...denial, reason: "No" } }],
    ["output-available", { approval: { id: "a1", approved: true }, output: "14:05" }],
  ])("an approval in the state %s returns as it was: %j", async (state, fields) => {
    const parts = [
      { type: "step-start" },
      tool("input-available", { toolCallId: "c0" }),
      tool(state, fields),
    ];
    const { value } = toUIMessages(read(ui("assistant", ...parts)));
    expect((await validateUIMessages({ messages: value }))[0].parts).toEqual(parts);
  });

  test("a result for a call that was never approved is valid, and keeps the request", async () => {
    const messages = [
      ...read(ui("assistant", tool("approval-requested", { approval: { id: "a1" } }))),
      result("c1", "ok"),
    ];
    expect(read(...(await validateUIMessages({ messages: toUIMessages(messages).value })))).toEqual(
      messages,
    );
  });

  test("a client's tool can answer with an image", () => {
    const value = [{ type: "image", data: "AA==", mimeType: "image/png" }];
    const [, answer] = read(
      ui("assistant", tool("output-available", { output: { type: "content", value } })),
    );
    expect(answer.content).toEqual(value);
  });

  test("a failed result's file, as 0.2.0 stored it, is read", () => {
    const file = { type: "file", url: "https://example.com/log" };
    const resultProviderMetadata = { turnwire: { extraParts: [{ ...file, at: 1 }] } };
    const [, answer] = read(
      ui("assistant", tool("output-error", { errorText: "Down", resultProviderMetadata })),
    );
    expect(answer.content).toEqual([text("Down"), file]);
  });

  test("a preliminary output is no result", () => {
    const { value, losses } = fromUIMessages([
      ui("assistant", tool("output-available", { output: "…", preliminary: true })),
    ]);
    expect(value).toHaveLength(1);
    expect(placesOf(losses)).toEqual([["dropped_content", "0.parts.0.output"]]);
  });

  test.each(['{"path":"/', "", undefined])(
    "a step that the user stopped at %j is aborted, and has no half arguments",
    (rawInput) => {
      const [cut] = read(
        ui("assistant", tool("input-streaming", { input: { path: "/" }, rawInput })),
      );
      expect(cut.stopReason).toBe("aborted");
      expect(cut.content).toEqual([
        call("c1", { arguments: {}, argumentsError: expect.stringContaining('"path"') }),
      ]);
    },
  );

  test("a steering message is a user's turn between two replies", () => {
    const steering = { type: "steering-message", id: "s1", parts: [text("Shorter")] };
    expect(
      read(ui("assistant", text("A"), steering, { type: "step-start" }, text("B"))),
    ).toMatchObject([
      { role: "assistant", content: [text("A")] },
      { role: "user", content: [text("Shorter")] },
      { role: "assistant", content: [text("B")] },
    ]);
  });

  test("what only the UI has is kept, and returns", () => {
    const messages = [
      {
        ...ui("user", text("Hi", { state: "done" }), { type: "data-place", data: "Brest" }),
        metadata: { tab: 2 },
      },
      {
        ...ui(
          "assistant",
          { type: "step-start" },
          {
            type: "reasoning",
            text: "Hm",
            state: "done",
            providerMetadata: { anthropic: { signature: "s" } },
          },
          tool("output-available", { toolCallId: "s1", output: [], providerExecuted: true }),
          { type: "source-url", sourceId: "1", url: "https://example.com" },
          tool("output-available", {
            type: "dynamic-tool",
            toolName: "tides",
            title: "Tides",
            output: { high: 1 },
          }),
        ),
        metadata: { rating: 5 },
      },
    ];
    const { value, losses } = fromUIMessages(messages);
    expect(losses).toEqual([]);
    expect(value[1].content.map(({ type }) => type)).toEqual([
      "thinking",
      "provider",
      "provider",
      "toolCall",
    ]);
    expect(toUIMessages(value).value).toEqual(
      messages.map((each, index) => ({ ...each, id: `message-${index}` })),
    );
  });

  test("data that was sent before a step is no reply of its own", () => {
    const message = ui(
      "assistant",
      { type: "data-status", data: 1 },
      { type: "step-start" },
      text("Hi"),
    );
    expect(read(message)).toMatchObject([{ content: [{ kind: "data-status" }, text("Hi")] }]);
  });

  test("a part of an unknown type is kept, with a warning", () => {
    const { value, losses } = fromUIMessages([ui("user", { type: "hologram" })]);
    expect(value[0].content).toMatchObject([{ format: "ai-sdk", data: { type: "hologram" } }]);
    expect(placesOf(losses)).toEqual([["warning", "0.parts.0"]]);
  });

  test("snake_case keys and nulls, as Python writes them, are read", () => {
    const part = {
      type: "tool-tides",
      tool_call_id: "c1",
      state: "output-error",
      input: {},
      error_text: "Down",
      title: null,
    };
    expect(read(ui("assistant", part))).toEqual(
      read(ui("assistant", tool("output-error", { errorText: "Down" }))),
    );
  });

  const cyclic = {};
  cyclic.self = cyclic;
  const stored = (turnwire) => ({ providerMetadata: { turnwire } });
  test.each([
    [null, "invalid_type", []],
    [ui("robot"), "invalid_value", ["role"]],
    [{ role: "user", content: "Hi" }, "missing_key", ["parts"]],
    [ui("assistant", null), "invalid_type", ["parts", 0]],
    [ui("user", { type: "text" }), "missing_key", ["parts", 0, "text"]],
    [ui("user", { type: "file", mediaType: "a/b", url: 7 }), "invalid_type", ["parts", 0, "url"]],
    [ui("assistant", tool("asleep")), "invalid_value", ["parts", 0, "state"]],
    [
      ui("user", text("", stored({ textSignature: 7 }))),
      "invalid_type",
      ["parts", 0, "providerMetadata", "turnwire", "textSignature"],
    ],
    [
      ui("user", text("", stored({ type: "toolCall" }))),
      "invalid_value",
      ["parts", 0, "providerMetadata", "turnwire", "type"],
    ],
    [
      { ...ui("user"), metadata: { turnwire: { role: "system" } } },
      "invalid_value",
      ["metadata", "turnwire", "role"],
    ],
    [
      ui("assistant", tool("input-available", { input: cyclic })),
      "limit_exceeded",
      expect.anything(),
    ],
  ])("malformed message %#", (message, code, path) => {
    const expected = Array.isArray(path) ? [0, ...path] : path;
    expect(issuesOf(() => read(message))).toEqual([[code, expected]]);
  });
});

test("any conversation passes the SDK's validation, and comes back unchanged", async () => {
  const property = fc.asyncProperty(anyMessages, async (messages) => {
    const validated = await validateUIMessages({
      messages: overTheWire(toUIMessages(messages, TRUSTING).value),
    });
    expect(fromUIMessages(validated, TRUSTING)).toEqual({ value: messages, losses: [] });
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});
