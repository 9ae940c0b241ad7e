import { causeOf } from "@turnwire/core";
import { describe, expect, it, vi } from "vitest";
import { start } from "#test/deltas";
import { assemble, FORMATS, pathsOf } from "#test/replies";
import { SAMPLES } from "#test/samples";
import { translateResponse, translateStream } from "./index.js";

const NAMES = Object.keys(FORMATS);
const claude = (type, message = "No") => ({ type: "error", error: { type, message } });
const openAI = (type, code) => ({ error: { message: "No", type, param: "input", code } });
const google = (code, status, message = "No", details = undefined) => ({
  error: { code, status, message, details },
});

/** The format, its body, the HTTP status if the body needs it, and the kind. */
const ERRORS = [
  ["anthropic", claude("rate_limit_error"), undefined, "rate_limit"],
  ["anthropic", claude("overloaded_error"), undefined, "overloaded"],
  ["anthropic", claude("permission_error"), undefined, "permission"],
  ["anthropic", claude("invalid_request_error"), undefined, "invalid_request"],
  [
    "anthropic",
    claude("invalid_request_error", "prompt is too long: 9 > 8"),
    400,
    "context_window",
  ],
  [
    "openai-chat",
    openAI("invalid_request_error", "context_length_exceeded"),
    400,
    "context_window",
  ],
  ["openai-chat", openAI("invalid_request_error", "invalid_api_key"), undefined, "authentication"],
  ["openai-chat", openAI("invalid_request_error", null), 401, "authentication"],
  ["openai-responses", openAI("tokens", "rate_limit_exceeded"), undefined, "rate_limit"],
  ...[
    ["Prompt exceeds max length", "context_window"],
    ["Your request exceeded model token limit: 262144", "context_window"],
    ["Please reduce the length of the messages or completion.", "context_window"],
    ["Invalid schema for function 'get_rate_limit'", "invalid_request"],
    ["Unknown parameter: 'search_context_size'", "invalid_request"],
  ].map(([message, kind]) => ["openai-chat", { error: { message, code: 400 } }, 400, kind]),
  [
    "openai-chat",
    {
      error: {
        message: "Provider returned error",
        code: 400,
        metadata: { raw: "prompt is too long" },
      },
    },
    400,
    "context_window",
  ],
  ["gemini", google(400, "INVALID_ARGUMENT", "API key not valid."), undefined, "authentication"],
  ["gemini", google(504, "DEADLINE_EXCEEDED"), undefined, "timeout"],
  ["gemini", google(500, "INTERNAL"), undefined, "server"],
  ["bedrock", { message: "Too many tokens, please wait." }, 429, "rate_limit"],
  ["bedrock", { message: "Input is too long for requested model." }, 400, "context_window"],
];

describe.each(ERRORS)("the error of %s %j", (from, body, status, kind) => {
  it(`is ${kind}, and goes to its own format unchanged`, () => {
    expect(FORMATS[from].fromResponse(body, { status }).value.error.kind).toBe(kind);
    const written = translateResponse(body, { from, to: from, status });
    expect([written.value, written.losses]).toEqual([body, []]);
    expect(written.status).toBeGreaterThanOrEqual(400);
  });

  it.each(NAMES)("keeps its kind in %s, with the format detected", (to) => {
    const { value, losses } = translateResponse(body, { to, status });
    const read = FORMATS[to].fromResponse(value, { status: to === from ? status : undefined });
    const isByStatus = status !== undefined && value === body;
    if (!isByStatus) expect(read.value.error.kind).toBe(kind);
    expect(losses).toEqual([]);
  });
});

it.each([
  ["anthropic", 529],
  ["openai-chat", 503],
  ["bedrock", 503],
])("an overloaded upstream gives a client of %s the status %d", (to, status) => {
  expect(translateResponse(google(503, "UNAVAILABLE"), { to }).status).toBe(status);
  expect(translateResponse(SAMPLES.gemini.response, { to }).status).toBe(200);
});

it("keeps a missing model's 404, and reads a proxy's page by its status", () => {
  expect(translateResponse(google(404, "NOT_FOUND"), { to: "anthropic" })).toMatchObject({
    status: 404,
    value: { error: { type: "not_found_error" } },
  });
  const page = translateResponse("<h1>Slow down</h1>", {
    from: "gemini",
    to: "anthropic",
    status: 429,
  });
  expect(page.value.error).toEqual({
    type: "rate_limit_error",
    message: "The request failed with status 429",
  });
});

it("types a retry delay, and reports it where the target has no place for one", () => {
  const body = google(429, "RESOURCE_EXHAUSTED", "Later", [{ retryDelay: "1.5s" }]);
  const { value } = FORMATS.gemini.fromResponse(body);
  expect(value.error).toEqual({ kind: "rate_limit", status: 429, retryAfterMs: 1500 });
  expect(pathsOf(translateResponse(body, { to: "openai-chat" }).losses)).toEqual([
    "error.details.0.retryDelay",
  ]);
  const edited = FORMATS.gemini.toResponse({ ...value, errorMessage: "Wait" }).value;
  expect(edited.error).toMatchObject({ message: "Wait", details: [{ retryDelay: "1.5s" }] });
});

it.each(NAMES)("an error in the middle of a stream keeps its kind in %s", (to) => {
  const events = [...SAMPLES.bedrock.events.slice(0, 2), SAMPLES.bedrock.error];
  const written = [...translateStream(events, { from: "bedrock", to })];
  expect(assemble(FORMATS[to].fromStream, written).value.error.kind).toBe("rate_limit");
  if (to === "bedrock") expect(written.at(-1)).toEqual(SAMPLES.bedrock.error);
});

it("a Responses stream that fails keeps the ids of the items that it sent", () => {
  const format = "openai-responses";
  const events = [
    { type: "response.created", response: { id: "resp_1" } },
    {
      type: "response.output_item.added",
      output_index: 0,
      item: { type: "reasoning", id: "rs_1" },
    },
    { type: "response.reasoning_summary_text.delta", output_index: 0, delta: "Hm" },
    { type: "response.failed", response: { error: { code: "bio_policy", message: "No" } } },
  ];
  expect([...translateStream(events, { from: format, to: format })].at(-1).response).toMatchObject({
    output: [{ id: "rs_1" }],
    error: { code: "bio_policy", message: "No" },
  });
});

describe.each(NAMES)("what the source of a %s stream throws", (name) => {
  const { fromStream, toStream } = FORMATS[name];
  const secret = Object.assign(new Error('db://admin:hunter2 {"error":"hunter2"}'), {
    error: { message: "hunter2" },
  });
  function* failing(items = SAMPLES[name].events.slice(0, 2)) {
    yield* items;
    throw secret;
  }

  it("stays with the server", () => {
    const deltas = [...fromStream(failing())];
    expect(JSON.stringify(deltas)).not.toContain("hunter2");
    expect(causeOf(deltas.at(-1))).toBe(secret);
  });

  it.each([
    [
      "translateStream",
      (options) => translateStream(failing(), { from: name, to: name, ...options }),
    ],
    ["toStream after fromStream", (options) => toStream(fromStream(failing()), options)],
    ["toStream", (options) => toStream(failing([start()]), options)],
  ])("is logged by %s, whose onError words it for the client", (_, write) => {
    const log = vi.spyOn(console, "error").mockImplementation(() => {});
    const sent = JSON.stringify([...write({})]);
    expect([sent.includes("hunter2"), sent.includes("The reply failed.")]).toEqual([false, true]);
    expect(JSON.stringify([...write({ onError: () => "Try again" })])).toContain("Try again");
    expect(log.mock.calls).toEqual([[secret]]);
    log.mockRestore();
  });
});
