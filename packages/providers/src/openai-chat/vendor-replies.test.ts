import { calculateCost } from "@turnwire/core";
import { describe, expect, it } from "vitest";
import { pieces } from "#support/streams";
import { result, text, tool, user } from "#test/conversations";
import { deltasOf } from "#test/deltas";
import { assemble, FORMATS, MODELS, restream } from "#test/replies";
import { chatChunk } from "#test/samples";
import { fromRequest, fromResponse, fromStream, toRequest, toStream } from "./index.js";

const read = (choice, rest = {}, options = {}) =>
  fromResponse(
    {
      object: "chat.completion",
      model: "m",
      choices: [{ finish_reason: "stop", ...choice }],
      ...rest,
    },
    options,
  );
const calling = (json) => ({
  tool_calls: [{ index: 0, id: "c1", function: { name: "look", arguments: json } }],
});
const finish = chatChunk({}, { finish_reason: "stop" });

describe("arguments", () => {
  const json = '{"ship":9007199254740993123}';

  it("keep a long number's digits wherever they travel as text, and warn elsewhere", () => {
    const { value: reply, losses } = read({ message: calling(json) });
    expect(losses).toMatchObject([{ code: "warning" }]);
    expect(assemble(fromStream, [chatChunk(calling(json)), finish]).value.content).toEqual(
      reply.content,
    );
    for (const [name, format] of Object.entries(FORMATS)) {
      const asText = name.startsWith("openai");
      const request = format.toRequest(
        { tools: [tool()], messages: [user("Hi"), reply, result("c1")] },
        { model: name === "gemini" ? "gemini-2.5-pro" : MODELS[name] },
      );
      for (const { value, losses } of [request, format.toResponse(reply)]) {
        expect(JSON.stringify(value).includes("9007199254740993123"), name).toBe(asText);
        expect(
          losses.map(({ code }) => code),
          name,
        ).toEqual(asText ? [] : ["warning"]);
      }
    }
  });

  it.each(Object.keys(FORMATS))("keep those digits in a stream of %s, or warn", (name) => {
    const { deltas } = assemble(fromStream, [chatChunk(calling(json)), finish]);
    const { value, losses } = restream(name, deltas);
    expect(value.content[0].argumentsText).toBe(name === "gemini" ? undefined : json);
    expect(losses.map(({ code }) => code)).toEqual(name === "gemini" ? ["warning"] : []);
  });

  it("are sent as edited, not as the model's text", () => {
    const reply = read({ message: calling(json) }).value;
    reply.content[0].arguments.ship = 7;
    const { messages } = toRequest(
      { messages: [user("Hi"), reply, result("c1")] },
      { model: "m" },
    ).value;
    expect(messages[1].tool_calls[0].function.arguments).toBe('{"ship":7}');
  });

  it.each([
    [JSON.stringify('{"port":"Brest"}'), { port: "Brest" }],
    ["null", {}],
  ])("%s are read alike in a response, a stream and a request", (given, expected) => {
    const message = { role: "assistant", ...calling(given) };
    for (const { content } of [
      read({ message }).value,
      assemble(fromStream, [...pieces(given, 3).map((piece) => chatChunk(calling(piece))), finish])
        .value,
      fromRequest({ messages: [message] }).value.messages[0],
    ]) {
      expect(content[0].arguments).toEqual(expected);
      expect(content[0].argumentsError).toBeUndefined();
    }
  });

  it("may be restated in full by each chunk", () => {
    const chunks = ['{"po', '{"port":"Br', '{"port":"Brest"}'].map((each) =>
      chatChunk(calling(each)),
    );
    const { value, deltas } = assemble(fromStream, [...chunks, finish]);
    expect(value.content).toMatchObject([{ arguments: { port: "Brest" } }]);
    for (const [name, format] of Object.entries(FORMATS)) {
      const passedOn = assemble(format.fromStream, [...format.toStream(deltas)]).value;
      expect(passedOn.content, name).toMatchObject([{ arguments: { port: "Brest" } }]);
    }
  });
});

describe("thinkTags", () => {
  it.each([
    ["\n<think>a < b </t></think>\n\nSo <think>", [{ thinking: "a < b </t>" }, text("So <think>")]],
    ["<think>cut off </thi", [{ thinking: "cut off </thi" }]],
    [" <thin> ice", [text(" <thin> ice")]],
    ["<thi", [text("<thi")]],
  ])("reads %j alike, wherever chunks split it", (content, expected) => {
    const options = { thinkTags: true };
    expect(read({ message: { content } }, {}, options).value.content).toMatchObject(expected);
    for (let first = 0; first <= content.length; first++) {
      for (let second = first; second <= content.length; second++) {
        const split = [
          content.slice(0, first),
          content.slice(first, second),
          content.slice(second),
        ];
        const chunks = [...split.map((piece) => chatChunk({ content: piece })), finish];
        expect(assemble(fromStream, chunks, options).value.content).toMatchObject(expected);
      }
    }
  });

  it("is off by default", () => {
    const content = "<think>Hm.</think>Hi";
    expect(read({ message: { content } }).value.content).toEqual([text(content)]);
  });
});

it.each([
  { finish_reason: "content_filter: RECITATION", message: { role: "assistant" } },
  { finish_reason: "content_filter" },
])("reads the filtered choice %j as an error", (choice) => {
  expect(read(choice).value.stopReason).toBe("error");
  const chunk = chatChunk({}, { finish_reason: choice.finish_reason });
  expect(assemble(fromStream, [chunk]).value.stopReason).toBe("error");
});

it("quotes an error whose message is an object", () => {
  const body = { object: "error", message: { detail: [{ msg: "Field required" }] } };
  expect(fromResponse(body).value.errorMessage).toContain("Field required");
});

it("keeps the billed cost, also through calculateCost if asked", () => {
  const usage = { prompt_tokens: 5, completion_tokens: 9, cost: 0.125 };
  const { value } = read({ message: { content: "Hi" } }, { usage });
  expect(value.usage.cost).toMatchObject({ total: 0.125, totalFromProvider: true });
  expect(
    calculateCost({ cost: { input: 1, output: 1 } }, value.usage, { preferBilled: true }).total,
  ).toBe(0.125);
});

it("sends Mistral its thinking back, from a response or a stream", () => {
  const content = [{ type: "thinking", thinking: [text("Count.")] }, text("Nine")];
  const options = { provider: "mistral", model: "magistral-small" };
  for (const { value: reply } of [
    read({ message: { content } }, {}, options),
    assemble(
      fromStream,
      [...content.map((part) => chatChunk({ content: [part] })), finish],
      options,
    ),
  ]) {
    const { value, losses } = toRequest({ messages: [user("Hi"), reply, user("More")] }, options);
    expect([value.messages[1].content, losses]).toEqual([content, []]);
  }
});

describe("toward its own format, a stream", () => {
  const restreamed = (pieces) => {
    const { value, deltas } = assemble(fromStream, [
      ...pieces.map((each) => chatChunk(each)),
      finish,
    ]);
    return { value, back: restream("openai-chat", deltas) };
  };

  it("keeps Mistral's thinking a part of content, with its own keys", () => {
    const { value, back } = restreamed([
      { content: [{ type: "thinking", thinking: [text("Count ")] }] },
      { content: [{ type: "thinking", thinking: [text("them.")], closed: true }] },
      { content: "Nine" },
    ]);
    expect(value.content[0].providerData["openai-chat"].closed).toBe(true);
    expect([back.value.content, back.losses]).toEqual([value.content, []]);
  });

  it("keeps thinking that has no text ahead of the text, and sends each detail once", () => {
    const detail = (data) => ({ reasoning_details: [{ type: "reasoning.encrypted", data }] });
    const { value, back } = restreamed([detail("first"), { content: "Nine" }, detail("second")]);
    expect(value.content.map(({ type }) => type)).toEqual(["thinking", "text"]);
    expect([back.value.content, back.losses]).toEqual([value.content, []]);
    expect(restream("openai-chat", deltasOf(value)).value.content).toEqual(value.content);
  });

  it("gives OpenAI's SDK, which keeps a key's last value, the details that came together", () => {
    const reasoning_details = ["first", "second"].map((data) => ({
      type: "reasoning.encrypted",
      data,
    }));
    const chunks = [chatChunk({ reasoning_details }), chatChunk({ content: "Nine" }), finish];
    const sent = [...toStream(fromStream(chunks))].flatMap(({ choices }) => choices);
    expect(sent.filter(({ delta }) => delta.reasoning_details)).toMatchObject([
      { delta: { reasoning_details } },
    ]);
  });

  it("sends details that were revised after they went out, and warns", () => {
    const signed = (data) => ({
      type: "thinking",
      thinking: "",
      thinkingSignature: JSON.stringify([{ data }]),
    });
    const deltas = deltasOf({ ...read({ message: {} }).value, content: [signed("first")] });
    deltas.at(-1).revisions = [{ contentIndex: 0, block: signed("second") }];
    const { value, losses } = restream("openai-chat", deltas);
    expect(value.content[0].thinkingSignature).toContain("second");
    expect(losses).toMatchObject([{ code: "warning" }]);
  });

  it("keeps text a string, and reports the keys that it had as a part", () => {
    const { back } = restreamed([{ content: [{ ...text("Nine"), tone: "calm" }] }]);
    expect(back.value.content).toEqual([text("Nine")]);
    expect(back.losses).toMatchObject([{ code: "dropped_metadata" }]);
  });

  it("reports reasoning whose key is named too late to be used", () => {
    const { value } = read({ message: { reasoning: "Count.", content: "Nine" } });
    const { value: back, losses } = restream("openai-chat", deltasOf(value));
    expect(back.content[0]).toMatchObject({ thinking: "Count." });
    expect(losses).toMatchObject([{ code: "rewritten", path: ["content", 0] }]);
  });
});

it("reads sound as a file and its transcript as text", () => {
  const audio = { id: "audio_1", data: "UklGRg==", transcript: "Ahoy" };
  expect(read({ message: { content: null, audio } }).value).toMatchObject({
    content: [{ text: "Ahoy" }, { type: "file", data: "UklGRg==" }],
  });
});

it("streams sound and its transcript as they came", () => {
  const sound = [
    { id: "audio_1", transcript: "Ah" },
    { data: "UklG", transcript: "oy", expires_at: 5 },
  ];
  const { value, deltas } = assemble(fromStream, [
    ...sound.map((audio) => chatChunk({ audio })),
    finish,
  ]);
  const { content } = value;
  expect(restream("openai-chat", deltas)).toMatchObject({
    value: { content },
    losses: [],
  });
});

it("writes training data back as it was, with repair: false", () => {
  const call = { id: "a call", type: "function", function: { name: "moor.boat", arguments: "{}" } };
  const body = {
    messages: [
      { role: "user", content: "Dock" },
      { role: "assistant", content: "No", weight: 0 },
      { role: "assistant", content: null, tool_calls: [call] },
    ],
    tools: [
      {
        type: "function",
        function: { name: "moor.boat", description: "Moors", parameters: { type: "object" } },
      },
    ],
  };
  const { value: context } = fromRequest(body);
  expect(toRequest(context, { model: "m", repair: false })).toEqual({
    value: { model: "m", ...body },
    losses: [],
    toolNames: {},
  });
});
