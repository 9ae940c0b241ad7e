// Three formats and Turnwire's own `Context` all have a `messages` list. These are the marks by
// which each knows its own bodies. A body with no marks, such as plain text turns, fits any.
import { hasItem, type JsonObject } from "./json.js";

type Mark = (body: JsonObject) => unknown;

const key =
  (...names: string[]): Mark =>
  (body) =>
    names.some((name) => body[name] != null);
const message =
  (test: (item: JsonObject) => unknown): Mark =>
  ({ messages }) =>
    hasItem(messages, test);
const block = (test: (item: JsonObject) => unknown): Mark =>
  message(({ content }) => hasItem(content, test));
const tool =
  (test: (item: JsonObject) => unknown): Mark =>
  ({ tools }) =>
    hasItem(tools, test);
const isOneOf = (value: unknown, ...values: string[]): boolean => values.includes(value as string);

const MARKS = {
  anthropic: [
    ({ system }) => typeof system === "string" || hasItem(system, ({ type }) => type),
    key("anthropic_version"),
    tool(({ input_schema }) => input_schema),
    block(({ type }) => isOneOf(type, "tool_use", "tool_result", "redacted_thinking")),
    block(({ type, source }) => type && source),
  ],
  bedrock: [
    key("modelId", "inferenceConfig", "toolConfig", "additionalModelRequestFields"),
    ({ system }) => hasItem(system, ({ type }) => !type),
    block(({ type }) => !type),
  ],
  "openai-chat": [
    key("max_completion_tokens", "response_format", "functions"),
    ({ messages, max_tokens }) =>
      max_tokens === undefined && Object((messages as unknown[])[0]).role === "system",
    tool((each) => each.function ?? each.custom),
    message(({ role, tool_calls }) => tool_calls ?? isOneOf(role, "developer", "tool", "function")),
    block(({ type }) => isOneOf(type, "image_url", "input_audio", "file")),
  ],
} satisfies Record<string, Mark[]>;

const CONTEXT_MARKS: Mark[] = [
  key("systemPrompt", "system_prompt"),
  tool(({ name, parameters }) => name && parameters),
  message(({ role }) => role === "toolResult"),
  block(({ type, data }) => type === "toolCall" || (type === "image" && data)),
];

/** Whether the body has `messages`, and no other format has more marks on it than this one. */
export function hasMessagesOf(format: keyof typeof MARKS, body: JsonObject): boolean {
  if (!Array.isArray(body.messages)) return false;
  const count = (marks: Mark[]): number => marks.filter((mark) => mark(body)).length;
  if (count(CONTEXT_MARKS) > 0) return false;
  const own = count(MARKS[format]);
  return Object.values(MARKS).every((marks) => marks === MARKS[format] || count(marks) <= own);
}
