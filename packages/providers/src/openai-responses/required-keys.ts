// The keys that a response must have, though a request's items and tools may lack them.
import { asObject, isRecord } from "@turnwire/validators/internal";
import { asList, type JsonObject, merge } from "../shared/json.js";

/** The settings that a response repeats, with their values where the request has none. */
const REQUIRED_SETTINGS = {
  instructions: null,
  metadata: {},
  parallel_tool_calls: true,
  temperature: null,
  top_p: null,
  tool_choice: "auto",
};

const OPTIONAL_SETTINGS =
  `max_output_tokens max_tool_calls previous_response_id prompt_cache_key reasoning
  safety_identifier store text top_logprobs truncation user`.split(/\s+/);

/** For each kind of call, the keys of its item and of its action. */
const CALL_KEYS = new Map<unknown, [item: JsonObject, action: JsonObject]>([
  ["shell_call", [{ environment: null }, { max_output_length: null, timeout_ms: null }]],
  ["local_shell_call", [{}, { type: "exec", env: {} }]],
]);

export function repeatRequest(request: JsonObject | undefined): JsonObject {
  const repeated: JsonObject = {
    tools: asList(request?.tools).map(completeTool),
    ...REQUIRED_SETTINGS,
  };
  if (!request) return repeated;
  for (const key of [...Object.keys(REQUIRED_SETTINGS), ...OPTIONAL_SETTINGS]) {
    if (request[key] != null) repeated[key] = request[key];
  }
  return repeated;
}

function completeTool(tool: unknown): unknown {
  return isRecord(tool) && tool.type === "function"
    ? { parameters: null, strict: null, ...tool }
    : tool;
}

export function completeItem(item: JsonObject): JsonObject {
  if (item.type === "message")
    return { ...item, content: asList(item.content).map(asObject).map(completePart) };
  const [keys, action] = CALL_KEYS.get(item.type) ?? [];
  return keys ? { ...keys, ...item, action: { ...action, ...asObject(item.action) } } : item;
}

export function completePart(part: JsonObject): JsonObject {
  return part.type === "output_text" ? merge(part, { logprobs: part.logprobs ?? [] }) : part;
}
