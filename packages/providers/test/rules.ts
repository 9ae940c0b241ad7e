// The rules of docs/reference/requests.md, checked on a finished body. They share no code with src/.
const isBlank = (text) => !/\S/.test(text ?? "");
const spelled = (text, max) => new RegExp(`^[A-Za-z0-9_-]{1,${max}}$`).test(text);
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
const unique = (list) => new Set(list).size === list.length;
const WEB_IMAGE = /^(data:)?image\/(png|jpeg|gif|webp)\b/;

function anthropic({ messages, tools = [], max_tokens }, need) {
  const typed = (message, type) => (message?.content ?? []).filter((block) => block.type === type);
  const parts = (blocks) => {
    need(blocks.length > 0, "empty content");
    for (const block of blocks) {
      if (block.type === "text") need(!isBlank(block.text), "blank text");
      if (block.type === "image") need(WEB_IMAGE.test(block.source.media_type), "image type");
      if (block.type === "thinking") need(block.signature, "unsigned thinking");
      if (block.type === "tool_use")
        need(spelled(block.id, 64) && spelled(block.name, 128), "call spelling");
      if (block.is_error) need(typed(block, "image").length === 0, "image in an error");
      if (block.type === "tool_result") parts(block.content);
    }
  };
  need(max_tokens > 0 && messages.length > 0, "required keys");
  for (const [index, message] of [...messages, undefined].entries()) {
    const asked = typed(messages[index - 1], "tool_use").map(({ id }) => id);
    const leading = message?.content.slice(0, asked.length).map((block) => block.tool_use_id) ?? [];
    need(same(asked, leading) && typed(message, "tool_result").length === asked.length, "pairing");
    if (!message) break;
    need(message.role === (index % 2 ? "assistant" : "user"), "role order");
    need(!message.content.at(-1)?.type.includes("thinking"), "ends with thinking");
    parts(message.content);
  }
  const last = messages.at(-1);
  need(last?.role !== "assistant" || !/\s$/.test(last.content.at(-1).text ?? ""), "prefill");
  need(
    unique(messages.flatMap((each) => typed(each, "tool_use")).map(({ id }) => id)),
    "id reused",
  );
  need(unique(tools.map(({ name }) => name)), "tool declared twice");
  for (const tool of tools)
    need(spelled(tool.name, 128) && tool.input_schema.type === "object", "tool");
}

function gemini({ contents, tools = [] }, need, { model }) {
  const named = (content, key) =>
    (content?.parts ?? []).flatMap((part) => (part[key] ? [[part[key].id, part[key].name]] : []));
  const isName = (name) => /^[A-Za-z_][\w.:-]{0,127}$/.test(name);
  let unsigned = false;
  need(contents.length > 0, "no contents");
  for (const [index, content] of [...contents, undefined].entries()) {
    need(
      same(named(contents[index - 1], "functionCall"), named(content, "functionResponse")),
      "pairing",
    );
    if (!content) break;
    need(content.role === (index % 2 ? "model" : "user") && content.parts.length > 0, "role order");
    for (const part of content.parts) {
      if ("text" in part) need(!isBlank(part.text) || part.thoughtSignature, "blank text");
      if (part.inlineData)
        need(/^image\/(png|jpeg|webp|heic|heif)$/.test(part.inlineData.mimeType), "image type");
      if (part.functionCall) need(isName(part.functionCall.name), "call spelling");
    }
    const first = content.parts.find((part) => part.functionCall);
    if (content.role === "user" && named(content, "functionResponse").length === 0)
      unsigned = false;
    if (first && !first.thoughtSignature) unsigned = true;
  }
  need(!unsigned || model.startsWith("gemini-2"), "unsigned call in the current turn");
  for (const { name } of tools.flatMap((tool) => tool.functionDeclarations))
    need(isName(name), "tool");
}

function chat({ messages, tools = [] }, need, { provider }) {
  const isId = (id) => (provider === "mistral" ? /^[A-Za-z0-9]{9}$/.test(id) : spelled(id, 40));
  let waiting = [];
  need(messages.length > 0, "no messages");
  for (const [index, { role, content, tool_calls, tool_call_id }] of messages.entries()) {
    if (role === "tool") need(waiting.shift() === tool_call_id, "pairing");
    else need(waiting.length === 0, "pairing");
    if (provider === "mistral") {
      need(role !== "user" || messages[index - 1]?.role !== "tool", "user after tool");
      need(role !== "system" || index === 0, "late instructions");
    }
    if (Array.isArray(content)) {
      need(content.length > 0, "parts");
      for (const part of content) {
        if (part.type === "text") need(!isBlank(part.text), "blank text");
        else need(role === (part.type === "thinking" ? "assistant" : "user"), "part");
        if (part.image_url)
          need(
            /^https:/.test(part.image_url.url) || WEB_IMAGE.test(part.image_url.url),
            "image type",
          );
      }
    } else need(!isBlank(content) || tool_calls, "empty content");
    if (!tool_calls) continue;
    waiting = tool_calls.map(({ id }) => id);
    need(tool_calls.length > 0, "empty tool_calls");
    for (const call of tool_calls)
      need(isId(call.id) && spelled(call.function.name, 64), "call spelling");
  }
  need(waiting.length === 0, "pairing");
  need(
    unique(messages.flatMap(({ tool_calls = [] }) => tool_calls.map(({ id }) => id))),
    "id reused",
  );
  for (const tool of tools)
    need(spelled(tool.function.name, 64) && tool.function.parameters.type === "object", "tool");
}

function responses({ input, tools = [] }, need) {
  const waiting = new Set();
  const isCall = (item) =>
    /^(function|custom_tool)_call$/.test(item?.type) && !item.call_id.startsWith("xs_");
  need(input.length > 0, "no input");
  for (const [index, item] of input.entries()) {
    const next = input[index + 1];
    if (item.type === "reasoning") {
      need(
        next && (next.role ?? "assistant") === "assistant" && !next.type.endsWith("_call_output"),
        "lone reasoning",
      );
    } else if (isCall(item)) {
      need(spelled(item.call_id, 64) && spelled(item.name, 64), "call spelling");
      waiting.add(item.call_id);
    } else if (/^(function|custom_tool)_call_output$/.test(item.type))
      need(waiting.delete(item.call_id), "pairing");
    else if (item.type === "message") {
      need(item.role === "assistant" || waiting.size === 0, "pairing");
      need(item.content.length > 0, "empty content");
    }
    if (item.type === "function_call" && item.id) need(item.id.startsWith("fc"), "item id");
  }
  need(waiting.size === 0, "pairing");
  need(unique(input.filter(isCall).map((item) => item.call_id)), "id reused");
  need(unique(input.flatMap((item) => item.id ?? [])), "item id reused");
  for (const tool of tools)
    need(spelled(tool.name, 64) && tool.parameters.type === "object", "tool");
}

function bedrock({ messages, toolConfig }, need) {
  const held = (message, key) => (message?.content ?? []).flatMap((block) => block[key] ?? []);
  const parts = (blocks) => {
    need(blocks.length > 0, "empty content");
    for (const block of blocks) {
      need(Object.keys(block).length === 1, "one key to a block");
      if ("text" in block) need(!isBlank(block.text), "blank text");
      if (block.image) need(/^(png|jpeg|gif|webp)$/.test(block.image.format), "image type");
      if (block.document)
        need(
          /^[A-Za-z0-9()[\]-]+( [A-Za-z0-9()[\]-]+)*$/.test(block.document.name),
          "document name",
        );
      if (block.toolUse) need(spelled(block.toolUse.name, 64) && toolConfig, "call spelling");
      if (block.toolResult) parts(block.toolResult.content);
    }
  };
  need(messages.length > 0, "no messages");
  for (const [index, message] of [...messages, undefined].entries()) {
    const ids = (each, key) => held(each, key).map(({ toolUseId }) => toolUseId);
    need(same(ids(messages[index - 1], "toolUse"), ids(message, "toolResult")), "pairing");
    if (!message) break;
    need(message.role === (index % 2 ? "assistant" : "user"), "role order");
    need(
      held(message, "document").length === 0 || held(message, "text").length > 0,
      "lone document",
    );
    parts(message.content);
  }
  for (const { toolSpec } of toolConfig?.tools ?? [])
    if (toolSpec)
      need(
        spelled(toolSpec.name, 64) &&
          toolSpec.description !== "" &&
          toolSpec.inputSchema.json.type === "object",
        "tool",
      );
}

const CHECKERS = { anthropic, bedrock, gemini, "openai-chat": chat, "openai-responses": responses };

/** The rules that a request body breaks. */
export function brokenRules(format, body, options) {
  const broken = new Set();
  CHECKERS[format](body, (holds, rule) => holds || broken.add(rule), options);
  if (/(?<!\\)\\ud[89a-f]/.test(JSON.stringify(body))) broken.add("lone surrogate");
  return [...broken];
}
