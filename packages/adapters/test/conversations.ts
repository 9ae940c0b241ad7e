import { withParts } from "@turnwire/core";
import { MessageSchema } from "@turnwire/validators/chat";
import fc from "fast-check";
import { overTheWire, reply } from "#support/streams";

export const text = (value, fields = {}) => ({ type: "text", text: value, ...fields });
export const user = (content, fields = {}) => ({ role: "user", content, timestamp: 7, ...fields });
export const call = (id, fields = {}) => ({
  type: "toolCall",
  id,
  name: "tides",
  arguments: { port_name: "Brest" },
  ...fields,
});
export const result = (toolCallId, output, fields = {}) => ({
  role: "toolResult",
  toolCallId,
  toolName: "tides",
  content: [text(output)],
  isError: false,
  timestamp: 9,
  ...fields,
});

/** The issues of the `ValidationError` that a function throws, as `[code, path]`. */
export function issuesOf(run) {
  try {
    run();
  } catch (error) {
    if (error.name !== "ValidationError") throw error;
    return error.issues.map(({ code, path }) => [code, path]);
  }
  throw new Error("expected a ValidationError");
}

export const placesOf = (losses) => losses.map(({ code, path }) => [code, path.join(".")]);

const string = fc.oneof(
  fc.string({ unit: "binary", maxLength: 8 }),
  fc.constantFrom(
    "",
    "a😀b",
    "\ud83d",
    '{"a":1}',
    '{ "a": 1 }',
    "null",
    '{"type":"content","value":[]}',
  ),
);
const object = fc
  .dictionary(fc.constantFrom("a", "snake_key", "type", "~hint"), fc.jsonValue({ maxDepth: 1 }))
  .map(overTheWire)
  .filter((value) => !JSON.stringify(value).includes('"__proto__"'));
const record = (required, optional) =>
  fc.record(
    { ...required, ...optional },
    { requiredKeys: Object.keys(required), noNullPrototype: true },
  );
const is = fc.constant;
const providerData = fc.dictionary(fc.constantFrom("anthropic", "gemini", "ai-sdk"), object);
const marks = { providerData, cacheControl: record({}, { ttl: is("1h") }), x_note: object };
const id = fc.constantFrom("c1", "c2", "c3", "", "c1#1");
const mimeType = fc.constantFrom(
  "image/png",
  "image/*",
  "text/plain",
  "application/octet-stream",
  "a,b",
  "",
);
const url = fc.constantFrom("https://example.com/a", "data:image/png;base64,AA==", "data:,%zz", "");

const citation = record(
  {},
  {
    url,
    title: string,
    citedText: string,
    startIndex: fc.nat(9),
    endIndex: fc.nat(9),
    providerData,
  },
);
const textPart = record(
  { type: is("text"), text: string },
  { textSignature: string, citations: fc.array(citation, { maxLength: 2 }), ...marks },
);
const image = record({ type: is("image"), data: is("AA=="), mimeType }, marks);
const thinking = record(
  { type: is("thinking"), thinking: string },
  { thinkingSignature: string, redacted: fc.boolean(), ...marks },
);
const toolCall = record(
  { type: is("toolCall"), id, name: fc.constantFrom("tides", "a-b", ""), arguments: object },
  { thoughtSignature: string, argumentsError: string, argumentsText: string, ...marks },
);
const file = fc
  .tuple(
    record({ type: is("file") }, { mimeType, name: string, ...marks }),
    fc.oneof(
      record({ data: is("AA==") }, {}),
      record({ text: string }, {}),
      record({ url }, {}),
      record({ fileId: string }, { provider: string, url }),
    ),
  )
  .map(([fields, source]) => ({ ...fields, ...source }));
const providerPart = record(
  {
    type: is("provider"),
    format: fc.constantFrom("anthropic", "ai-sdk"),
    kind: string,
    data: object,
  },
  { provider: string, ...marks },
);

const messageOf = (fields, ...parts) =>
  fc
    .tuple(fields, fc.array(fc.oneof(...parts, file, providerPart), { maxLength: 4 }))
    .map(([message, list]) => withParts(MessageSchema.parse(message), list));
const prompt = (role, optional = {}) =>
  record(
    { role: is(role), content: fc.constantFrom("", []), timestamp: fc.nat(1) },
    { providerData, ...optional },
  );

export const anyReply = messageOf(
  record(
    { role: is("assistant") },
    {
      stopReason: fc.constantFrom("stop", "toolUse", "length", "error", "aborted", "pending"),
      errorMessage: string,
      providerData,
    },
  ).chain((fields) => fc.constantFrom(fields, reply(fields))),
  textPart,
  thinking,
  toolCall,
  toolCall,
);
export const anyResult = messageOf(
  record(
    { role: is("toolResult"), toolCallId: id, toolName: fc.constantFrom("tides", "") },
    { isError: fc.boolean(), details: object, timestamp: fc.nat(1), ...marks },
  ),
  textPart,
  textPart,
  image,
);

/** Valid messages in any order, with calls and results that may or may not pair up. */
export const anyMessages = fc.array(
  fc.oneof(
    messageOf(prompt("system", { sections: is({ tone: null }) }), textPart),
    messageOf(prompt("user"), textPart, image),
    anyReply,
    anyResult,
    anyResult,
  ),
  { minLength: 1, maxLength: 6 },
);

/** The options with which the AI SDK adapter holds nothing back, in either direction. */
export const TRUSTING = {
  includeSystem: true,
  includeDetails: true,
  includeDiagnostics: true,
  allowSystem: true,
  allowProviderData: true,
};
