// Generates requests that a provider would accept, with files, cache marks, settings, and keys and
// kinds that Turnwire has never seen. Each free text is a distinct marker, so it can be traced.
import fc from "fast-check";

export const MARKER = /leaf\d{4}/g;

/** Random choices, drawn from `numbers`. */
function chooser(numbers) {
  let [drawn, count] = [0, 1000];
  const pick = (...choices) => choices[numbers[drawn++ % numbers.length] % choices.length];
  const leaf = () => `leaf${count++}`;
  const maybe = (keys) => pick({}, {}, keys);
  return {
    pick,
    leaf,
    maybe,
    url: () => `https://example.com/${leaf()}.png`,
    unknown: () => maybe({ novel: pick(leaf(), { deep: [leaf()] }) }),
    some: (...makers) => Array.from({ length: pick(1, 2, 3) }, () => pick(...makers)()),
    schema: () => ({ type: "object", properties: { [leaf()]: { type: "string" } } }),
  };
}

function anthropic({ pick, leaf, maybe, url, unknown, some, schema }) {
  const block = (type, keys) => ({ type, ...keys, ...unknown() });
  const mark = () => maybe({ cache_control: { type: "ephemeral" } });
  const text = () => block("text", { text: leaf() });
  const source = (type, keys) => ({ source: { type, ...keys, ...unknown() } });
  const inputs = [
    text,
    () => block("image", source("base64", { media_type: "image/png", data: leaf() })),
    () => block("image", source("url", { url: url() })),
    () => block("document", source("base64", { media_type: "application/pdf", data: leaf() })),
    () => block("document", { ...source("file", { file_id: leaf() }), title: leaf() }),
    () =>
      block("document", {
        ...source("text", { media_type: "text/plain", data: leaf() }),
        title: leaf(),
        context: leaf(),
      }),
    () => block("search_result", { source: leaf(), title: leaf(), content: [text()] }),
    () => block("hologram", { scene: leaf() }),
  ];
  const cited = () => ({
    ...text(),
    citations: [{ type: "char_location", cited_text: leaf(), document_index: 0 }],
  });
  const [id, name] = [leaf(), leaf()];
  const reply = [
    ...pick([], [block("thinking", { thinking: leaf(), signature: leaf() })]),
    ...some(text, cited, () => block("server_tool_use", { id: leaf(), input: { q: leaf() } })),
    block("tool_use", { id, name, input: { q: leaf() } }),
  ];
  const result = {
    tool_use_id: id,
    ...pick({ content: some(...inputs) }, { content: some(text), is_error: true }),
  };
  return {
    max_tokens: 2000,
    system: pick(leaf(), [text(), { ...text(), ...mark() }]),
    messages: [
      { role: "user", content: [...some(...inputs), { ...text(), ...mark() }], ...unknown() },
      { role: "assistant", content: reply, ...unknown() },
      { role: "user", content: [block("tool_result", { ...result, ...mark() })], ...unknown() },
    ],
    tools: [
      {
        name,
        description: leaf(),
        input_schema: schema(),
        ...mark(),
        ...maybe({ strict: true }),
        ...unknown(),
      },
      ...pick([], [{ type: "web_search_20250305", name: leaf() }]),
    ],
    ...maybe({ stop_sequences: [leaf()], top_k: 5, metadata: { user_id: leaf() } }),
    ...maybe({
      tool_choice: { type: "tool", name, disable_parallel_tool_use: true, ...unknown() },
    }),
    ...maybe({
      output_config: { format: { type: "json_schema", schema: schema(), ...unknown() } },
    }),
    ...unknown(),
  };
}

function bedrock({ pick, leaf, maybe, unknown, some, schema }) {
  const block = (kind, keys) => ({ [kind]: { ...keys, ...unknown() } });
  const mark = () => pick([], [{ cachePoint: { type: "default" } }]);
  const text = () => ({ text: leaf() });
  const inputs = [
    text,
    () => block("image", { format: "png", source: { bytes: leaf(), ...unknown() } }),
    () => block("document", { format: "pdf", name: leaf(), source: { bytes: leaf() } }),
    () => block("video", { format: "mp4", source: { s3Location: { uri: `s3://${leaf()}` } } }),
    () => block("hologram", { scene: leaf() }),
  ];
  const [toolUseId, name] = [leaf(), leaf()];
  const reply = [
    ...pick(
      [],
      [block("reasoningContent", { reasoningText: { text: leaf(), signature: leaf() } })],
    ),
    ...some(text, () =>
      block("citationsContent", { content: [text()], citations: [{ title: leaf() }] }),
    ),
    block("toolUse", { toolUseId, name, input: { q: leaf() } }),
  ];
  const content = some(...inputs, () => ({ json: { found: leaf() } }));
  const spec = {
    name,
    description: leaf(),
    inputSchema: { json: schema() },
    ...maybe({ strict: true }),
  };
  return {
    system: [...some(text, () => block("guardContent", { text: text() })), text(), ...mark()],
    messages: [
      { role: "user", content: [...some(...inputs), text(), ...mark()], ...unknown() },
      { role: "assistant", content: reply, ...unknown() },
      {
        role: "user",
        content: [
          block("toolResult", { toolUseId, content, ...maybe({ status: "error" }) }),
          ...mark(),
        ],
      },
    ],
    toolConfig: {
      tools: [block("toolSpec", spec), ...mark()],
      ...maybe({ toolChoice: { tool: { name } } }),
      ...unknown(),
    },
    ...maybe({ inferenceConfig: { maxTokens: 2000, stopSequences: [leaf()], ...unknown() } }),
    ...maybe({ additionalModelRequestFields: { top_k: 5, ...unknown() } }),
    ...unknown(),
  };
}

function gemini({ pick, leaf, maybe, url, unknown, some, schema }) {
  const part = (kind, keys) => ({ [kind]: { ...keys, ...unknown() }, ...unknown() });
  const text = () => ({ text: leaf(), ...unknown() });
  const image = () => part("inlineData", { mimeType: "image/png", data: leaf() });
  const inputs = [
    text,
    image,
    () => part("inlineData", { mimeType: "audio/wav", data: leaf(), displayName: leaf() }),
    () => part("fileData", { mimeType: "image/png", fileUri: url() }),
    () => part("hologram", { scene: leaf() }),
  ];
  const [id, name] = [leaf(), leaf()];
  const reply = [
    ...pick([], [{ ...text(), thought: true }]),
    ...some(text, image, () => part("executableCode", { code: leaf() })),
    { ...part("functionCall", { id, name, args: { q: leaf() } }), thoughtSignature: leaf() },
  ];
  const response = pick({ output: leaf() }, { error: leaf() }, { found: [leaf()] });
  const declaration = { name, description: leaf(), parametersJsonSchema: schema(), ...unknown() };
  const json = { responseMimeType: "application/json", responseJsonSchema: schema() };
  return {
    systemInstruction: { parts: some(text), ...unknown() },
    contents: [
      { role: "user", parts: some(...inputs), ...unknown() },
      { role: "model", parts: reply, ...unknown() },
      {
        role: "user",
        parts: [part("functionResponse", { id, name, response, ...maybe({ parts: [image()] }) })],
      },
    ],
    tools: [
      { functionDeclarations: [declaration] },
      ...pick([], [{ fileSearch: { index: leaf() } }]),
    ],
    ...maybe({
      generationConfig: { stopSequences: [leaf()], topK: 5, seed: 7, ...maybe(json), ...unknown() },
    }),
    ...maybe({ cachedContent: leaf() }),
    ...unknown(),
  };
}

function chat({ pick, leaf, maybe, url, unknown, some, schema }) {
  const part = (type, keys) => ({ type, [type]: { ...keys, ...unknown() }, ...unknown() });
  const text = () => ({ type: "text", text: leaf(), ...unknown() });
  const message = (role, keys) => ({ role, ...keys, ...maybe({ name: leaf() }), ...unknown() });
  const marked = () => ({ ...text(), ...maybe({ prompt_cache_breakpoint: { mode: "explicit" } }) });
  const inputs = [
    marked,
    () => part("image_url", { url: pick(url(), `data:image/png;base64,${leaf()}`) }),
    () => part("input_audio", { format: "wav", data: leaf() }),
    () => part("file", { filename: leaf(), file_data: `data:application/pdf;base64,${leaf()}` }),
    () => part("file", { file_id: leaf() }),
    () => part("hologram", { scene: leaf() }),
  ];
  const [id, name] = [leaf(), leaf()];
  const call = { id, ...part("function", { name, arguments: JSON.stringify({ q: leaf() }) }) };
  return {
    messages: [
      message(pick("system", "developer"), { content: pick(leaf(), some(text)) }),
      message("user", { content: pick(leaf(), some(...inputs)) }),
      message("assistant", {
        content: pick(leaf(), some(text)),
        tool_calls: [call],
        ...maybe({ reasoning_content: leaf() }),
      }),
      { role: "tool", tool_call_id: id, content: pick(leaf(), some(text)), ...unknown() },
      ...pick([], [message("system", { content: leaf() })]),
    ],
    tools: [
      part("function", {
        name,
        description: leaf(),
        parameters: schema(),
        ...maybe({ strict: true }),
      }),
    ],
    ...maybe({ stop: [leaf()], seed: 7, store: false, parallel_tool_calls: false, user: leaf() }),
    ...maybe({ response_format: part("json_schema", { name: leaf(), schema: schema() }) }),
    ...maybe({ tool_choice: part("function", { name }), prompt_cache_key: leaf() }),
    ...unknown(),
  };
}

function responses({ pick, leaf, maybe, url, unknown, some, schema }) {
  const item = (type, keys) => ({ type, ...keys, ...unknown() });
  const text = () => item("input_text", { text: leaf() });
  const inputs = [
    () => ({ ...text(), ...maybe({ prompt_cache_breakpoint: { mode: "explicit" } }) }),
    () => item("input_image", { image_url: pick(url(), `data:image/png;base64,${leaf()}`) }),
    () => item("input_image", { file_id: leaf() }),
    () =>
      item("input_file", { filename: leaf(), file_data: `data:application/pdf;base64,${leaf()}` }),
    () => item("input_hologram", { scene: leaf() }),
  ];
  const citation = () =>
    item("url_citation", { url: url(), title: leaf(), start_index: 0, end_index: 4 });
  const output = () => item("output_text", { text: leaf(), annotations: pick([], [citation()]) });
  const [call_id, name] = [leaf(), leaf()];
  const summary = [{ type: "summary_text", text: leaf() }];
  return {
    ...maybe({ instructions: leaf() }),
    input: [
      ...pick([], [item("message", { role: "developer", content: some(text) })]),
      item("message", { role: "user", content: pick(leaf(), some(...inputs)) }),
      ...pick([], [item("reasoning", { id: `rs_${leaf()}`, summary, encrypted_content: leaf() })]),
      ...some(
        () => item("message", { role: "assistant", id: `msg_${leaf()}`, content: some(output) }),
        () => item("hologram_call", { id: leaf() }),
      ),
      item("function_call", { call_id, name, arguments: JSON.stringify({ q: leaf() }) }),
      item("function_call_output", { call_id, output: pick(leaf(), some(...inputs)) }),
    ],
    tools: [
      item("function", { name, description: leaf(), parameters: schema(), strict: true }),
      ...pick([], [item("mcp", { server_label: leaf() })]),
    ],
    ...maybe({ store: false, parallel_tool_calls: false, metadata: { run: leaf() } }),
    ...maybe({ text: { format: item("json_schema", { name: leaf(), schema: schema() }) } }),
    ...maybe({ reasoning: { effort: "low", ...unknown() } }),
    ...unknown(),
  };
}

const BUILDERS = { anthropic, bedrock, gemini, "openai-chat": chat, "openai-responses": responses };

export const anyRequest = (format) =>
  fc
    .noBias(fc.array(fc.nat(839), { minLength: 199, maxLength: 199 }))
    .map((numbers) => BUILDERS[format](chooser(numbers)));
