// Three formats and Turnwire's own `Context` all have a `messages` list. These are the marks by
// which each knows its own bodies. A body with no marks, such as plain turns of text, fits any.
import { asObject } from "@turnwire/validators/internal";
import { asList, type JsonObject } from "./json.js";

type Owner = "anthropic" | "bedrock" | "openai-chat" | "context";

const BODY_KEYS = new Map<string, Owner>([
  ["anthropic_version", "anthropic"],
  ["modelId", "bedrock"],
  ["inferenceConfig", "bedrock"],
  ["toolConfig", "bedrock"],
  ["additionalModelRequestFields", "bedrock"],
  ["max_completion_tokens", "openai-chat"],
  ["response_format", "openai-chat"],
  ["functions", "openai-chat"],
  ["systemPrompt", "context"],
  ["system_prompt", "context"],
]);

const ROLES = new Map<unknown, Owner>([
  ["developer", "openai-chat"],
  ["tool", "openai-chat"],
  ["function", "openai-chat"],
  ["toolResult", "context"],
]);

const BLOCK_TYPES = new Map<unknown, Owner>([
  ["tool_use", "anthropic"],
  ["tool_result", "anthropic"],
  ["redacted_thinking", "anthropic"],
  ["image_url", "openai-chat"],
  ["input_audio", "openai-chat"],
  ["file", "openai-chat"],
  ["toolCall", "context"],
]);

/** A Converse block has no `type`: its one key names its kind. */
const CONVERSE_BLOCKS = [
  "text",
  "image",
  "document",
  "video",
  "audio",
  "toolUse",
  "toolResult",
  "reasoningContent",
  "guardContent",
];

function ownerOfBlock(block: JsonObject): Owner | undefined {
  const { type } = block;
  if (type === undefined)
    return CONVERSE_BLOCKS.some((key) => key in block) ? "bedrock" : undefined;
  if (type === "image" && block.data) return "context";
  return block.source ? "anthropic" : BLOCK_TYPES.get(type);
}

function ownerOfTool(tool: JsonObject): Owner | undefined {
  if (tool.input_schema) return "anthropic";
  if (tool.function ?? tool.custom) return "openai-chat";
  return tool.name && tool.parameters ? "context" : undefined;
}

/** Whether the body has `messages`, and no other format has more marks on it than this one. */
export function hasMessagesOf(format: Exclude<Owner, "context">, body: JsonObject): boolean {
  const { messages, system } = body;
  if (!Array.isArray(messages)) return false;
  const counts = { anthropic: 0, bedrock: 0, "openai-chat": 0, context: 0 };
  const count = (owner: Owner | undefined): unknown => owner && counts[owner]++;
  for (const key in body) if (body[key] != null) count(BODY_KEYS.get(key));
  for (const tool of asList(body.tools)) count(ownerOfTool(asObject(tool)));
  if (typeof system === "string") count("anthropic");
  for (const block of asList(system)) count(asObject(block).type ? "anthropic" : "bedrock");
  // Anthropic requires the token limit, and has the system prompt outside the list.
  if (asObject(messages[0]).role === "system" && body.max_tokens === undefined)
    count("openai-chat");
  for (const message of messages) {
    const { role, content, tool_calls } = asObject(message);
    count(tool_calls ? "openai-chat" : ROLES.get(role));
    if (Array.isArray(content)) for (const block of content) count(ownerOfBlock(asObject(block)));
  }
  return (
    counts.context === 0 &&
    counts[format] >= Math.max(counts.anthropic, counts.bedrock, counts["openai-chat"])
  );
}
