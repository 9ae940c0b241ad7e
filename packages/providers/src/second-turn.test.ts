import { describe, expect, it } from "vitest";
import { result, tool, user } from "#test/conversations";
import { deltasOf } from "#test/deltas";
import { assemble, blocksOf, FORMATS, MODELS } from "#test/replies";
import { SAMPLES } from "#test/samples";
import { translateRequest, translateResponse, translateStream } from "./index.js";
import { wrap } from "./shared/signatures/wrapper.js";

const NAMES = Object.keys(FORMATS);
const WRAPPER = /dHVybndpcmU6[^"\\]*/g;
const PAIRS = NAMES.flatMap((upstream) =>
  NAMES.filter((client) => client !== upstream).map((client) => [upstream, client]),
);

/** The request that answers a reply's calls, as the reply's own format writes it. */
function answer(name, reply, options) {
  const results = blocksOf(reply, "toolCall").map(({ id, name }) => ({
    ...result(id),
    toolName: name,
  }));
  const [first, last] = [user("Hi"), results.length > 0 ? results : [user("More")]];
  // A client sends back whatever it got, so nothing is unwrapped or repaired here.
  const hidden = JSON.parse(JSON.stringify(reply).replaceAll("dHVybndpcmU6", "HIDDEN"));
  const { value } = FORMATS[name].toRequest(
    { messages: [first, hidden, ...last], tools: [tool("weather")] },
    options,
  );
  return JSON.parse(JSON.stringify(value).replaceAll("HIDDEN", "dHVybndpcmU6"));
}

/** A reply goes through a gateway to a client, whose next request is returned. */
function echo(from, to, source, options = {}) {
  const { fromResponse, fromStream } = FORMATS[to];
  const given = { from, to, fromModel: MODELS[from], ...options };
  const reply = Array.isArray(source)
    ? assemble(fromStream, translateStream(source, given), { model: "alias" }).value
    : fromResponse(translateResponse(source, given).value, { model: "alias" }).value;
  return answer(to, reply, { model: "alias", repair: false });
}

const turnsOf = (body) => (body.messages ?? body.input ?? body.contents).slice(1);

describe.each(PAIRS)("a reply of %s, echoed by a client of %s", (upstream, client) => {
  const { response, events } = SAMPLES[upstream];
  const model = MODELS[upstream];
  const next = (body, options) =>
    translateRequest(body, { from: client, to: upstream, model, ...options });
  const direct = answer(upstream, FORMATS[upstream].fromResponse(response, { model }).value, {
    model,
  });
  const echoed = echo(upstream, client, response);

  it("reaches its model as a direct replay does", () => {
    const { value, losses } = next(echoed);
    expect([turnsOf(value)[0], losses]).toEqual([turnsOf(direct)[0], []]);
    expect(signaturesOf(value)).toEqual(signaturesOf(direct));
    expect(signaturesOf(next(echo(upstream, client, events)).value)).toEqual(signaturesOf(direct));
  });

  it("has no loss either way if it is plain text", () => {
    const plain = FORMATS[upstream].toResponse({
      content: [{ type: "text", text: "Hi" }],
      stopReason: "stop",
    }).value;
    const back = translateResponse(plain, { from: upstream, to: client });
    expect([back.losses, next(echo(upstream, client, plain)).losses]).toEqual([[], []]);
  });

  it("is unwrapped by fromRequest and toRequest too", () => {
    const { value } = FORMATS[upstream].toRequest(FORMATS[client].fromRequest(echoed).value, {
      model,
    });
    expect(signaturesOf(value)).toEqual(signaturesOf(direct));
  });

  it.each([
    ["cut", (wrapper) => wrapper.slice(0, -12)],
    [
      "altered",
      (wrapper) => `${wrapper.slice(0, 60)}${wrapper[60] === "A" ? "B" : "A"}${wrapper.slice(61)}`,
    ],
    ["not base64", (wrapper) => `${wrapper}!`],
    ["malformed", () => wrap({ api: "", provider: "", reply: "", models: [], parts: [null] })],
  ])("loses its thinking if the wrapper is %s", (_, change) => {
    const { value, losses } = next(JSON.parse(JSON.stringify(echoed).replace(WRAPPER, change)));
    expect(signaturesOf(value).filter((each) => signaturesOf(direct).includes(each))).toEqual([]);
    expect(JSON.stringify(value)).not.toMatch(WRAPPER);
    expect(losses).toContainEqual(expect.objectContaining({ code: "dropped_content" }));
  });

  it.each(NAMES)("gives another model of %s neither wrapper nor signature", (to) => {
    const { value, losses } = next(echoed, { to, model: "alias" });
    expect([signaturesOf(value), JSON.stringify(value).match(WRAPPER)]).toEqual([[], null]);
    expect(losses).toContainEqual(expect.objectContaining({ code: "dropped_content" }));
  });
});

function signaturesOf(body) {
  const found = JSON.stringify(body).match(
    /"(signature|encrypted_content|thoughtSignature|reasoning_content)":"[^"]+"/g,
  );
  return (found ?? []).filter((each) => !each.includes("skip_thought"));
}

it.each(NAMES)(
  "%s gets its signatures back through its own format from another provider",
  (name) => {
    const { response, events } = SAMPLES[name];
    const options = { model: MODELS[name], provider: "elsewhere" };
    const direct = answer(name, FORMATS[name].fromResponse(response, options).value, options);
    for (const source of [response, events]) {
      const body = echo(name, name, source, { provider: "elsewhere" });
      const send = (provider) =>
        translateRequest(body, { from: name, to: name, ...options, provider }).value;
      expect(signaturesOf(send("elsewhere"))).toEqual(signaturesOf(direct));
      expect(JSON.stringify([send("elsewhere"), send(undefined)])).not.toMatch(WRAPPER);
    }
  },
);

it.each(["anthropic", "gemini", "openai-chat"])(
  "reasoning that is signed only at a stream's end keeps its place through %s",
  (client) => {
    const reasoning = {
      type: "reasoning",
      id: "rs_1",
      summary: [{ type: "summary_text", text: "Hm" }],
    };
    const call = {
      type: "function_call",
      id: "fc_1",
      call_id: "c1",
      name: "weather",
      arguments: "{}",
    };
    const output = [{ ...reasoning, encrypted_content: "RU5D" }, call];
    const body = echo("openai-responses", client, [
      ...[reasoning, call].map((item, output_index) => ({
        type: "response.output_item.done",
        output_index,
        item,
      })),
      { type: "response.completed", response: { output } },
    ]);
    const { value } = translateRequest(body, {
      from: client,
      to: "openai-responses",
      model: MODELS["openai-responses"],
    });
    expect(value.input.slice(1)).toMatchObject([
      ...output,
      { type: "function_call_output", call_id: "c1" },
    ]);
  },
);

describe("a reply with a web search", () => {
  const thought = (signature) => ({ type: "thinking", thinking: "Hm", signature });
  const reasoning = (id) => ({ type: "reasoning", id, summary: [], encrypted_content: id });
  const PARTS = {
    anthropic: [
      thought("T05F"),
      { type: "server_tool_use", id: "s1", name: "web_search", input: { query: "tides" } },
      { type: "web_search_tool_result", tool_use_id: "s1", content: [] },
      thought("VFdP"),
      { type: "tool_use", id: "c1", name: "weather", input: {} },
    ],
    "openai-responses": [
      reasoning("rs_1"),
      { type: "web_search_call", id: "ws_1", status: "completed" },
      reasoning("rs_2"),
      { type: "function_call", id: "fc_1", call_id: "c1", name: "weather", arguments: "{}" },
    ],
  };
  const RESPONSES = {
    anthropic: { type: "message", content: PARTS.anthropic, stop_reason: "tool_use" },
    "openai-responses": { status: "completed", output: PARTS["openai-responses"] },
  };

  it.each(PAIRS.filter(([upstream]) => upstream in PARTS))(
    "goes back whole to %s through %s",
    (upstream, client) => {
      const { fromResponse, toStream } = FORMATS[upstream];
      const response = RESPONSES[upstream];
      for (const source of [response, [...toStream(deltasOf(fromResponse(response).value, 3))]]) {
        const options = { from: client, to: upstream, model: MODELS[upstream] };
        const { value } = translateRequest(echo(upstream, client, source), options);
        expect(value.input?.slice(1, -1) ?? value.messages[1].content).toMatchObject(
          PARTS[upstream],
        );
      }
    },
  );

  it("is the only block that a client can put in a wrapper", () => {
    const data = { type: "item_reference", id: "msg_of_another_user" };
    const parts = ["item_reference", "web_search_call"].map((kind, index) => ({
      ...{ type: "provider", index, calls: 0, texts: 0, signature: "", isHidden: false },
      text: JSON.stringify({ kind, data }),
    }));
    const forged = wrap({ api: "openai-responses", provider: "", reply: "", models: [], parts });
    const content = [
      { type: "redacted_thinking", data: forged },
      { type: "text", text: "Hi" },
    ];
    const { value } = translateRequest(
      { messages: [{ role: "assistant", content }] },
      { to: "openai-responses", model: "gpt-5" },
    );
    expect(value.input).toEqual([{ type: "message", role: "assistant", content: "Hi" }]);
  });
});

it("sends no item's id once the reasoning before it is left out", () => {
  const name = "openai-responses";
  const body = echo(name, name, SAMPLES[name].response, { request: { model: "alias" } });
  const { value } = translateRequest(body, { from: name, to: name });
  expect(body.input.filter(({ id }) => id)).not.toEqual([]);
  expect(value.input.filter(({ id }) => id)).toEqual([]);
});

it("takes a wrapper in the URL-safe alphabet, without its padding", () => {
  const response = {
    ...SAMPLES.anthropic.response,
    content: [
      { type: "thinking", thinking: "???>>>ÿ", signature: "U0lH" },
      { type: "text", text: "Hi" },
    ],
  };
  const text = JSON.stringify(echo("anthropic", "gemini", response));
  const body = JSON.parse(
    text.replace(WRAPPER, (each) => Buffer.from(each, "base64").toString("base64url")),
  );
  const { value } = translateRequest(body, { to: "anthropic", model: MODELS.anthropic });
  expect(value.messages[1].content).toEqual(response.content);
});

describe("with the client's request", () => {
  const request = {
    input: "Hi",
    instructions: "Be brief.",
    temperature: 0.5,
    tools: [
      { type: "custom", name: "patch" },
      {
        type: "namespace",
        name: "sea",
        description: "",
        tools: [{ type: "function", name: "tide" }],
      },
      { type: "shell" },
      { type: "function", name: "look.up" },
    ],
  };
  const { value: sent, toolNames } = translateRequest(request, { to: "anthropic", model: "any" });
  const inputs = [
    { input: "*** Begin" },
    { port: "Brest" },
    { action: { commands: ["ls"] }, id: "x" },
    {},
  ];
  const response = {
    type: "message",
    stop_reason: "tool_use",
    content: sent.tools.map(({ name }, at) => ({
      type: "tool_use",
      id: `c${at}`,
      name,
      input: inputs[at],
    })),
  };
  const events = [
    ...FORMATS.anthropic.toStream(deltasOf(FORMATS.anthropic.fromResponse(response).value, 3)),
  ];

  it.each([{}, { toolNames }])("calls go back as the kinds that it declared, given %j", (names) => {
    const options = { from: "anthropic", to: "openai-responses", request, ...names };
    const streamed = [...translateStream(events, options)];
    for (const written of [translateResponse(response, options).value, streamed.at(-1).response]) {
      expect(written).toMatchObject({
        instructions: "Be brief.",
        temperature: 0.5,
        top_p: null,
        tools: request.tools,
      });
      expect(written.output).toMatchObject([
        {
          type: "custom_tool_call",
          id: expect.stringMatching(/^ctc_/),
          name: "patch",
          input: "*** Begin",
        },
        { type: "function_call", name: "tide", namespace: "sea", arguments: '{"port":"Brest"}' },
        {
          type: "shell_call",
          id: expect.stringMatching(/^sh_/),
          action: { commands: ["ls"], timeout_ms: null },
        },
        { type: "function_call", name: "look.up" },
      ]);
    }
    const added = streamed.filter(({ type }) => type === "response.output_item.added");
    expect(added.map(({ item }) => item.type)).toEqual(
      streamed.at(-1).response.output.map(({ type }) => type),
    );
  });

  it("a shell call without its action fails the reply", () => {
    const content = [{ type: "tool_use", id: "c", name: "shell", input: { commands: ["ls"] } }];
    const reply = FORMATS.anthropic.fromResponse({ ...response, content }).value;
    const options = { from: "anthropic", to: "openai-responses", request };
    const streamed = [...translateStream(FORMATS.anthropic.toStream(deltasOf(reply, 3)), options)];
    const whole = translateResponse({ ...response, content }, options).value;
    for (const written of [whole, streamed.at(-1).response])
      expect(written).toMatchObject({ status: "failed", output: [] });
  });

  it.each([
    [{}, [1]],
    [{ stream_options: { include_usage: true } }, [0]],
  ])("a client of Chat that sent %j gets the usage beside %j choices", (keys, counts) => {
    const options = { from: "anthropic", to: "openai-chat", request: { messages: [], ...keys } };
    const chunks = [...translateStream(SAMPLES.anthropic.events, options)];
    const unusual = chunks.filter(({ usage, choices }) => usage || choices.length === 0);
    expect(unusual.map(({ choices }) => choices.length)).toEqual(counts);
    expect(chunks.at(-1).usage.total_tokens).toBeGreaterThan(0);
  });

  it("replies without an id get one that differs from turn to turn", () => {
    const idFor = (content) =>
      translateResponse(SAMPLES.bedrock.response, {
        to: "anthropic",
        request: { messages: [{ role: "user", content }] },
      }).value.id;
    expect(new Set(["Hi", "More", "Hi"].map(idFor)).size).toBe(2);
  });

  it("a client of Chat's older functions gets a function_call", () => {
    const options = {
      from: "anthropic",
      to: "openai-chat",
      request: { messages: [], functions: [{ name: "weather" }] },
    };
    const [choice] = translateResponse(SAMPLES.anthropic.response, options).value.choices;
    expect(choice).toMatchObject({
      finish_reason: "function_call",
      message: { function_call: { name: "weather" } },
    });
    expect(JSON.stringify([...translateStream(SAMPLES.anthropic.events, options)])).not.toContain(
      "tool_calls",
    );
  });

  it("refuses a request that is no object", () => {
    expect(() => translateResponse(response, { to: "gemini", request: "{}" })).toThrow(
      "request: expected",
    );
  });
});

it.each(["plain", "café", "潮 🌊"])("a wrapper keeps the thinking %s", (thinking) => {
  const content = [
    { type: "thinking", thinking, signature: "c2ln" },
    { type: "text", text: "Soon." },
  ];
  const body = echo("anthropic", "openai-chat", { type: "message", content });
  const { value } = translateRequest(body, { to: "anthropic", model: MODELS.anthropic });
  expect(value.messages[1].content).toEqual(content);
});
