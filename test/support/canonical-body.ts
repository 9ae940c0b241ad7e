// Providers take one body in several spellings. This gives one form for all of them, so that a
// body can be compared with what comes back from a round trip.

/** Their values are the user's own JSON. */
const VERBATIM = [
  "args",
  "input_schema",
  "inputSchema",
  "json",
  "response",
  "responseJsonSchema",
  "responseSchema",
  "schema",
];
/** Keys that say only what is assumed without them, by the values that do so. */
const DEFAULTS = new Map<string, unknown[]>([
  ["type", ["message", "text", "input_text", "output_text", "custom", "tool_use"]],
  ["status", ["completed", "success"]],
  ["detail", ["auto"]],
  ["is_error", [false]],
  ["thought", [false]],
  ["execution", ["client"]],
]);
/** The caller gives these apart from the conversation and its settings. */
const OF_THE_CALL = ["model", "modelId", "stream", "stream_options"];

type Json = Record<string, unknown>;

export function canonicalBody(format: string, body: Json): Json {
  const entries = Object.entries(body).filter(([key]) => !OF_THE_CALL.includes(key));
  const result = canonical(Object.fromEntries(entries), format === "gemini") as Json;
  if (format === "openai-responses" && typeof body.input === "string") {
    result.input = [{ role: "user", content: [{ text: body.input }] }];
  }
  if (format === "gemini" && result.tools)
    result.tools = geminiTools([result.tools].flat() as Json[]);
  const [turns, parts] = format === "gemini" ? ["contents", "parts"] : ["messages", "content"];
  if (!format.startsWith("openai"))
    result[turns] = joinTurns((result[turns] ?? []) as Json[], parts);
  return result;
}

function canonical(value: unknown, isProto: boolean): unknown {
  if (Array.isArray(value)) return value.map((item) => canonical(item, isProto));
  if (typeof value !== "object" || value === null) return value;
  const result: Json = {};
  for (const [given, item] of Object.entries(value)) {
    const key = isProto ? given.replace(/_./g, (pair) => pair.charAt(1).toUpperCase()) : given;
    if (saysNothing(key, item, value as Json)) continue;
    result[key] = canonicalValue(key, item, isProto);
  }
  return result;
}

function saysNothing(key: string, item: unknown, holder: Json): boolean {
  if (item === null || item === "" || DEFAULTS.get(key)?.includes(item)) return true;
  if (key === "index") return "function" in holder;
  if (key === "role") return "parts" in holder && item === "user";
  if (key === "caller") return (item as Json).type === "direct";
  const mayBeEmpty =
    Array.isArray(item) || ["args", "generationConfig", "inferenceConfig"].includes(key);
  return mayBeEmpty && Object.keys(item as object).length === 0;
}

function canonicalValue(key: string, item: unknown, isProto: boolean): unknown {
  if (
    VERBATIM.includes(key) ||
    key.startsWith("parameters") ||
    (key === "input" && !Array.isArray(item))
  )
    return item;
  if (typeof item !== "string") return canonical(item, isProto);
  if (["content", "output", "system"].includes(key)) return [{ text: item }];
  // Protobuf's JSON takes either base64 alphabet.
  if (isProto && key === "data") return Buffer.from(item, "base64").toString("base64");
  try {
    return key === "arguments" ? JSON.parse(item) : item;
  } catch {
    return item;
  }
}

/** OpenAPI parameters come back as JSON Schema, so only the names of their properties are compared. */
function geminiTools(tools: Json[]): unknown[] {
  const declared = tools.flatMap(
    ({ functionDeclarations }) => (functionDeclarations ?? []) as Json[],
  );
  const functions = declared.map(({ parameters, parametersJsonSchema, ...rest }) => ({
    ...rest,
    properties: Object.keys(
      ((parameters ?? parametersJsonSchema) as Json | undefined)?.properties ?? {},
    ),
  }));
  const others = tools.map(({ functionDeclarations, ...rest }) => rest);
  return [functions, others.filter((tool) => Object.keys(tool).length > 0)];
}

/** These formats read neighbours of one role as one turn. */
function joinTurns(turns: Json[], key: string): Json[] {
  const joined: Json[] = [];
  for (const turn of turns) {
    const last = joined.at(-1);
    if (last && last.role === turn.role) last[key] = [last[key] ?? [], turn[key] ?? []].flat();
    else joined.push({ ...turn });
  }
  return joined;
}
