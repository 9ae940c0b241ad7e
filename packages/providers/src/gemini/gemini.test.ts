import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { assistant, call, image, result, text, thinking, tool, user } from "#test/conversations";
import { assemble, pathsOf } from "#test/replies";
import { geminiChunk } from "#test/samples";
import { fromRequest, fromResponse, fromStream, toRequest, toSdkRequest } from "./index.js";

const STOP = { finishReason: "STOP" };
const streamOf = (...parts) =>
  assemble(fromStream, [...parts.map((part) => geminiChunk([part])), geminiChunk([], STOP)]);
const partialCall = (pieces) =>
  streamOf(
    { functionCall: { name: "plan", willContinue: true }, thoughtSignature: "S" },
    ...pieces.map((piece) => ({ functionCall: { partialArgs: [piece], willContinue: true } })),
    { functionCall: {} },
  );

describe("replies", () => {
  it.each([
    ["MAX_TOKENS", "length"],
    ["SAFETY", "error"],
    ["NEWLY_INVENTED", "error"],
  ])("read %s as %s", (finishReason, stopReason) => {
    expect(fromResponse(geminiChunk([], { finishReason })).value).toMatchObject({
      stopReason,
      rawStopReason: finishReason,
    });
  });

  it("read a blocked prompt as an error, in either spelling", () => {
    const { value } = fromResponse({
      prompt_feedback: { block_reason: "SAFETY", block_reason_message: "No." },
    });
    expect(value).toMatchObject({ stopReason: "error", errorMessage: "No." });
  });

  it("take an unspecified block reason for none", () => {
    const promptFeedback = { blockReason: "BLOCK_REASON_UNSPECIFIED" };
    const body = { ...geminiChunk([{ text: "Hi" }], STOP), promptFeedback };
    expect(fromResponse(body).value).toMatchObject({ stopReason: "stop", rawStopReason: "STOP" });
  });

  it("need no finish reason in a response, but a candidate", () => {
    expect(fromResponse(geminiChunk([{ text: "Hi" }])).value.stopReason).toBe("stop");
    expect(fromResponse({ usageMetadata: {} }).value.errorMessage).toContain("no reply");
  });

  it("count what server-side tools fed the model as input", () => {
    const usageMetadata = {
      promptTokenCount: 10,
      toolUsePromptTokenCount: 70,
      candidatesTokenCount: 5,
      totalTokenCount: 85,
    };
    const chunks = [
      { ...geminiChunk([], STOP), usageMetadata },
      { usageMetadata: { trafficType: "ON_DEMAND" } },
    ];
    expect(assemble(fromStream, chunks).value.usage).toMatchObject({ input: 80, totalTokens: 85 });
  });

  it("keep every signature of a stream, each with its own text", () => {
    const { value } = streamOf(
      { text: "Hm", thought: true, thoughtSignature: "A" },
      { text: "One" },
      { text: "", thoughtSignature: "B" },
      { text: "Two", thoughtSignature: "C" },
      { functionCall: { id: "a", name: "look" } },
      { text: "", thoughtSignature: "D" },
    );
    expect(value.content).toEqual([
      thinking("Hm", "A"),
      text("One", { textSignature: "B" }),
      text("Two", { textSignature: "C" }),
      call("a"),
      text("", { textSignature: "D" }),
    ]);
  });

  it("go back part for part, without the ids that were made up for their calls", () => {
    const look = { functionCall: { name: "look", args: {} } };
    const parts = [
      { text: "A" },
      { text: "B", thoughtSignature: "S" },
      { ...look, thoughtSignature: "T" },
      look,
      { text: "", thoughtSignature: "U" },
    ];
    const reply = fromResponse(geminiChunk(parts, STOP)).value;
    const [first, second] = reply.content.slice(2).map(({ id }) => id);
    expect(first).not.toBe(second);
    const messages = [user("Go"), reply, result(second, [text("2")]), result(first, [text("1")])];
    const { contents } = toRequest({ messages }, { model: "models/thinker" }).value;
    expect(contents[1].parts).toEqual(parts);
    expect(contents[2].parts).toEqual(
      ["1", "2"].map((output) => ({ functionResponse: { name: "look", response: { output } } })),
    );
  });

  it("keep code, media and grounding, and report further candidates", () => {
    const body = geminiChunk(
      [
        { executableCode: { code: "1" }, thoughtSignature: "S" },
        { inlineData: { data: "aGk=" } },
        { text: "Hi" },
      ],
      { ...STOP, groundingMetadata: { webSearchQueries: ["hi"] } },
    );
    const { value, losses } = fromResponse({ candidates: [...body.candidates, { index: 1 }] });
    expect(value.content).toMatchObject([
      { kind: "executableCode" },
      { type: "file", data: "aGk=" },
      text("Hi"),
    ]);
    expect(JSON.stringify(value.providerData)).toContain("webSearchQueries");
    expect(pathsOf(losses)).toEqual(["candidates.1"]);
  });
});

describe("partialArgs", () => {
  function piecesOf(value, jsonPath = "$") {
    if (typeof value === "string")
      return [value.slice(0, 1), value.slice(1)].map((stringValue) => ({ jsonPath, stringValue }));
    if (typeof value === "number") return [{ jsonPath, numberValue: value }];
    if (typeof value === "boolean") return [{ jsonPath, boolValue: value }];
    if (value === null) return [{ jsonPath, nullValue: null }];
    const step = (key) => `[${Array.isArray(value) ? key : JSON.stringify(key)}]`;
    return Object.entries(value).flatMap(([key, item]) => piecesOf(item, jsonPath + step(key)));
  }

  it("rebuild any arguments, and their deltas spell the same JSON", () => {
    const key = fc.oneof(fc.string({ maxLength: 3 }), fc.constant("__proto__"));
    const { object } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 3 },
        fc.string(),
        fc.integer(),
        fc.constantFrom(true, false, null),
        tie("list"),
        tie("object"),
      ),
      list: fc.array(tie("value"), { minLength: 1, maxLength: 3 }),
      object: fc.dictionary(key, tie("value"), { minKeys: 1, maxKeys: 3 }),
    }));
    const property = fc.property(object, (args) => {
      const { value, deltas } = partialCall(piecesOf(args));
      expect(JSON.stringify(value.content[0].arguments)).toBe(JSON.stringify(args));
      expect(deltas.map(({ delta = "" }) => delta).join("")).toBe(JSON.stringify(args));
    });
    fc.assert(property, { seed: 5 });
  });

  it("are not passed off as whole when the token limit cuts them", () => {
    const partialArgs = [{ jsonPath: "$.path", stringValue: "/ho", willContinue: true }];
    const parts = [{ functionCall: { name: "rm", partialArgs, willContinue: true } }];
    const { value } = assemble(fromStream, [geminiChunk(parts, { finishReason: "MAX_TOKENS" })]);
    expect(value.content[0].arguments).toEqual({});
    expect(value.content[0].argumentsError).toContain("/ho");
  });

  it("may come out of order, under any spelling of a path", () => {
    const pieces = ["$.a.x", "$['it\\'s \"b\"']", "$['a'].y", "$.a.x"].map((jsonPath) => ({
      jsonPath,
      stringValue: "v",
    }));
    expect(partialCall(pieces).value.content).toMatchObject([
      { arguments: { a: { x: "vv", y: "v" }, 'it\'s "b"': "v" }, thoughtSignature: "S" },
    ]);
  });

  it.each(
    [
      ["$.list[4000000000]", "does not fit"],
      ["$[0]", "does not fit"],
      ["list", "expected a path"],
      ["$.a[", "expected a path"],
      [`$${".a".repeat(1000)}`, "limit of 500 levels"],
      [`$['${"a".repeat(20_000)}']`, "limit of 10000 characters"],
    ].map(([path, message]) => [message, path]),
  )("say %s for a path that is wrong", (message, jsonPath) => {
    expect(() => partialCall([{ jsonPath, numberValue: 1 }])).toThrow(message);
  });
});

describe("toRequest", () => {
  const step = (id, content?) => [
    assistant([call(id), call(`${id}2`)]),
    result(id, content),
    result(`${id}2`),
  ];

  it("signs the first foreign call of each step in the current turn, from Gemini 3 on", () => {
    const messages = [
      user("One"),
      ...step("a"),
      assistant([text("Done")]),
      user("Two"),
      ...step("b"),
      ...step("c"),
    ];
    const signed = (model) =>
      toRequest({ messages }, { model })
        .value.contents.flatMap(({ parts }) => parts)
        .filter((part) => part.thoughtSignature === "skip_thought_signature_validator")
        .map((part) => part.functionCall.id);
    expect(signed("gemini-3-pro-preview")).toEqual(["b", "c"]);
    expect(signed("gemini-2.5-pro")).toEqual([]);
  });

  it("puts a result's images inside it from Gemini 3 on, and after it before", () => {
    const messages = [user("Go"), ...step("a", [image()])];
    const inlineData = { mimeType: "image/png", data: "aGk=" };
    const partsFor = (options) =>
      toRequest({ messages }, options)
        .value.contents.slice(2)
        .flatMap(({ parts }) => parts);
    expect(partsFor({ model: "gemini-3-flash" })[0].functionResponse.parts).toEqual([
      { inlineData },
    ]);
    const older = partsFor({ model: "gemini-2.5-pro", provider: "google-vertex" });
    expect(older.at(-1)).toEqual({ inlineData });
    expect(Object.keys(older[0].functionResponse)).toEqual(["name", "response"]);
  });

  it.each([
    ["google", [["functionResponse", "text"]]],
    ["google-vertex", [["functionResponse"], ["text"]]],
  ])("lays out results and the user's next words for %s", (provider, layout) => {
    const messages = [user("Go"), assistant([call("a")]), result("a"), user("And?")];
    const { contents } = toRequest({ messages }, { model: "gemini-3-pro", provider }).value;
    expect(contents.slice(2).map(({ parts }) => parts.flatMap(Object.keys))).toEqual(layout);
  });

  it("has a shape for the SDK, which fromRequest reads as well", () => {
    const context = { systemPrompt: "Be brief.", tools: [tool()], messages: [user([text("Hi")])] };
    const options = { model: "gemini-2.5-pro", maxTokens: 50 };
    const { contents, systemInstruction, tools, generationConfig } = toRequest(
      context,
      options,
    ).value;
    const { value } = toSdkRequest(context, options);
    expect(generationConfig).toEqual({ maxOutputTokens: 50 });
    expect(value).toEqual({
      model: options.model,
      contents,
      config: { systemInstruction, tools, maxOutputTokens: 50 },
    });
    expect(fromRequest(value)).toEqual({ value: context, options: { maxTokens: 50 }, losses: [] });
  });
});

describe("fromRequest", () => {
  it("reads snake_case, and pairs results without ids by name and order", () => {
    const ask = (name) => ({ function_call: { name, args: { user_id: 1 } } });
    const answer = (name, response) => ({ function_response: { name, response } });
    const { value, options } = fromRequest({
      system_instruction: { parts: { text: "Be brief." } },
      contents: [
        { parts: [{ text: "Go", inline_data: null }, { file_data: { file_uri: "files/1" } }] },
        { role: "model", parts: [ask("one"), ask("two")] },
        { role: "model", parts: [ask("one")] },
        {
          role: "user",
          parts: [
            answer("two", { error: "No" }),
            answer("one", { temp_c: 3 }),
            answer("one", { output: [1] }),
          ],
        },
      ],
      tools: [{ google_search: {} }],
    });
    const [first, second, third] = value.messages[1].content;
    expect(value.systemPrompt).toBe("Be brief.");
    expect(first.arguments).toEqual({ user_id: 1 });
    expect(value.messages.slice(2)).toMatchObject([
      { toolCallId: second.id, isError: true, content: [text("No")] },
      { toolCallId: first.id, isError: false, content: [text('{"temp_c":3}')] },
      { toolCallId: third.id, content: [text("[1]")] },
    ]);
    expect(value.messages[0].content[1]).toEqual({ type: "file", url: "files/1" });
    expect(options.providerData.gemini.tools).toEqual([{ googleSearch: {} }]);
  });

  it("turns OpenAPI parameters into JSON Schema, and renames nothing", () => {
    const schema = (object, array, string, one) => ({
      type: object,
      properties: { type: { type: array, minItems: one, items: { type: string, enum: ["UP"] } } },
    });
    const tools = [
      {
        functionDeclarations: [
          { name: "look", parameters: schema("OBJECT", "ARRAY", "STRING", "1") },
        ],
      },
    ];
    const { value } = fromRequest({ contents: "Hi", tools });
    expect(value.tools[0].parameters).toEqual(schema("object", "array", "string", 1));
    expect(value.messages).toEqual([user([text("Hi")])]);
  });
});
