// Rules of an API, which hold for every model that it serves.
import { asObject, isRecord } from "@turnwire/validators/internal";
import { isImage } from "../files.js";
import { hash } from "../hash.js";
import { asList, type JsonObject } from "../json.js";
import { isOpenAI } from "../settings/openai.js";
import { hasServerTools } from "../tools/server-tools.js";
import { callsIn } from "../write/arrange.js";
import { legalNames, plainName } from "../write/names.js";
import { dropSettings, inChat, type Maker, onBedrock, stopLimit } from "./rule.js";
import { closeObject, describeKeywords, editSchemas, UNIONS } from "./schema-edits.js";
import {
  allowsFurtherKeys,
  editToolSchemas,
  findSchema,
  flattenTools,
  hasType,
  isIntersection,
  REPLY_SCHEMA,
} from "./schemas.js";
import { apiError, LITELLM, PI_AI, PYDANTIC_AI } from "./sources.js";

const MAX_CACHE_KEY = 64;
const MAX_METADATA = 16;
/** Unicode properties, code points in braces, and named groups. */
const NOT_IN_PYTHON = /\\[pPu]\{|\(\?<\w/;
/** Only its own pairs, since a proxy may have joined the prompt onto the same line. */
const BILLING_LINE = /^x-anthropic-billing-header:( *\w+=[^;\s]*;?)*\s*/;
const NOT_ENFORCED = ["oneOf", "patternProperties", "propertyNames", "uniqueItems", "contains"];
const METADATA_TEXT = /^[a-zA-Z0-9\s:_@$#=/+,.-]{0,256}$/;

export const ANY_API: Maker = {
  name: "Any API",
  matches: () => true,
  rules: () => [
    {
      rule: "every format but Responses refuses the settings for tools without tools",
      remedy: "they are left out",
      source: `API errors, such as "'tool_choice' is only allowed when 'tools' are specified"`,
      mendSettings(draft, lose) {
        const { tools, kept, format, options } = draft;
        if (tools.length > 0 || (format === "openai-responses" && !kept["~lostTools"])) return;
        // Gemini's tool choice is among functions alone.
        if (format !== "gemini" && hasServerTools(kept)) return;
        if (options.toolChoice === "none") delete options.toolChoice;
        dropSettings(draft, lose, "toolChoice", "parallelToolCalls");
      },
    },
    {
      rule: "only Anthropic reads Claude Code's billing line in the system prompt, and other hosts of Claude refuse it",
      remedy: "it is left out",
      source: apiError("anthropics/claude-code/issues/24168"),
      when: ({ format, provider = "anthropic" }) =>
        format !== "anthropic" || provider !== "anthropic",
      mendTurns({ system }, lose) {
        const [{ parts = [] } = {}] = system;
        const [first] = parts;
        if (first?.type !== "text" || !BILLING_LINE.test(first.text)) return;
        lose("dropped_metadata", first.path);
        first.text = first.text.replace(BILLING_LINE, "");
        if (!first.text) parts.shift();
        if (parts.length === 0) system.shift();
      },
    },
  ],
};

export const BEDROCK_API: Maker = {
  name: "Bedrock's API",
  matches: onBedrock,
  rules: () => [
    {
      rule: "Bedrock's lowest `maxTokens` is 1",
      remedy: "that is sent",
      source: "botocore, `InferenceConfiguration`",
      mendSettings({ options }, lose) {
        if (options.maxTokens !== 0) return;
        lose("rewritten", ["options", "maxTokens"]);
        options.maxTokens = 1;
      },
    },
    {
      rule: `Bedrock's \`metadata\` is 1 to ${MAX_METADATA} short texts of certain characters`,
      remedy: "other pairs are left out",
      source: "botocore, `RequestMetadata`",
      mendSettings({ options }, lose) {
        if (!options.metadata) return;
        const legal: [string, unknown][] = [];
        for (const [key, value] of Object.entries(options.metadata)) {
          const fits =
            key &&
            typeof value === "string" &&
            METADATA_TEXT.test(key) &&
            METADATA_TEXT.test(value);
          if (fits && legal.length < MAX_METADATA) legal.push([key, value]);
          else lose("dropped_setting", ["options", "metadata", key]);
        }
        if (legal.length > 0) options.metadata = Object.fromEntries(legal);
        else delete options.metadata;
      },
    },
    {
      rule: "Bedrock takes no stop sequences for DeepSeek 3.2, Gemma, GLM, GPT, Grok, Kimi, MiniMax, Nemotron, Qwen and recent Mistral models",
      remedy: "they are left out",
      source: `${PYDANTIC_AI}, \`providers/bedrock.py\``,
      when: ({ model }) =>
        /\b(google|zai|openai|xai|moonshot(ai)?|minimax|nvidia|qwen)\.|deepseek\.v3\.2|devstral|magistral|ministral-3|mistral-large-3|voxtral/.test(
          model,
        ),
      mendSettings: (draft, lose) => dropSettings(draft, lose, "stop"),
    },
    {
      rule: "Bedrock takes no file in a result for GPT, Kimi and Qwen",
      remedy: "a result's files follow the results",
      source: `${PYDANTIC_AI}, \`providers/bedrock.py\``,
      when: ({ model }) => /\b(openai|moonshot(ai)?|qwen)\./.test(model),
      limits: { refusesInResult: () => true },
    },
    {
      rule: "Bedrock takes no image in a result for Mistral's models",
      remedy: "it follows the results",
      source: `${PYDANTIC_AI}, \`providers/bedrock.py\``,
      when: ({ model }) => /\bmistral\./.test(model),
      limits: { refusesInResult: isImage },
    },
    {
      rule: "Bedrock has no tool choice `none`",
      remedy: "no tool is declared, unless the conversation has calls",
      source: "SDK, `ToolChoice`",
      mendSettings(draft, lose) {
        if (draft.options.toolChoice !== "none" || callsIn(draft.turns).length > 0) return;
        draft.tools = [];
        dropSettings(draft, lose, "toolChoice");
      },
    },
    {
      rule: "Bedrock refuses an empty key in a call's arguments",
      remedy: "it is left out",
      source: `${PI_AI}, \`sanitizeBedrockDocument\``,
      mendTurns({ turns }, lose) {
        for (const call of callsIn(turns)) {
          if (!hasEmptyKey(call.arguments)) continue;
          lose("dropped_content", [...call.path, "arguments"]);
          call.arguments = JSON.parse(JSON.stringify(call.arguments), (_, value) => {
            if (isRecord(value)) delete value[""];
            return value;
          });
        }
      },
    },
  ],
};

export const OPENAI_API: Maker = {
  name: "OpenAI's API",
  matches: (route) => route.format.startsWith("openai") && isOpenAI(route),
  rules: () => [
    {
      ...stopLimit("OpenAI", 4),
      source: "OpenAI's OpenAPI document, `StopConfiguration`",
      when: inChat,
    },
    {
      rule: "Chat takes `metadata` only with `store`",
      remedy: "it is otherwise left out",
      source: apiError("spiceai/spiceai/pull/5231"),
      when: inChat,
      mendSettings(draft, lose) {
        if (!(draft.options.store ?? draft.kept.store)) dropSettings(draft, lose, "metadata");
      },
    },
    {
      rule: `OpenAI's cache key has up to ${MAX_CACHE_KEY} characters`,
      remedy: "a longer `sessionId` is cut, and ends in its hash",
      source: `${PI_AI}, \`openai-prompt-cache.js\``,
      mendSettings({ options }, lose) {
        const { sessionId = "" } = options;
        if (sessionId.length <= MAX_CACHE_KEY) return;
        lose("rewritten", ["options", "sessionId"]);
        const end = hash(sessionId);
        options.sessionId = sessionId.slice(0, MAX_CACHE_KEY - end.length).toWellFormed() + end;
      },
    },
    {
      rule: "the name of a reply's schema has up to 64 letters, digits, `_` and `-`",
      remedy: "another is rewritten",
      source: "SDK, `ResponseFormatJSONSchema`",
      mendSettings({ options }, lose) {
        const given = options.responseFormat?.name;
        const name = given && legalNames([given], plainName(64)).get(given);
        if (!name) return;
        lose("rewritten", ["options", "responseFormat", "name"]);
        options.responseFormat = { ...options.responseFormat, type: "json", name };
      },
    },
    {
      rule: "Chat, and Responses before GPT-5, refuse a union, `enum`, `const` or `not` at the root of a tool's schema",
      source: `${apiError("chatanywhere/GPT_API_free/issues/403")}; ${LITELLM}`,
      when: ({ format, model }) =>
        (format === "openai-chat" ? /^(gpt-[3-9]|o\d)/ : /^(gpt-[34]|o\d)/).test(model),
      ...flattenTools([...UNIONS, "enum", "const", "not"]),
    },
    {
      rule: "OpenAI refuses a list without `items` in a tool's schema, and a `pattern` that Python cannot compile",
      remedy: "`items: {}` is added, and such a pattern moves to the description",
      source: `${apiError("ogx-ai/ogx/pull/3602")}; ${LITELLM}`,
      when: ({ model }) => /^(gpt-[3-9]|o\d)/.test(model),
      mendSettings: ({ tools }, lose) =>
        editToolSchemas(tools, (schema, path) => {
          if (hasType(schema, "array") && schema.items === undefined) {
            lose("repaired", path);
            return { ...schema, items: {} };
          }
          if (typeof schema.pattern !== "string" || !NOT_IN_PYTHON.test(schema.pattern))
            return schema;
          lose("rewritten", [...path, "pattern"]);
          return describeKeywords(schema, ["pattern"]);
        }),
    },
    {
      rule: "OpenAI enforces a reply's schema only if its objects allow no further keys",
      remedy: "`additionalProperties: false` is added, if nothing else is amiss",
      source: "[Structured outputs](https://platform.openai.com/docs/guides/structured-outputs)",
      mendSettings({ options }, lose) {
        const format = options.responseFormat;
        if (!format?.strict || !format.schema || findSchema(format.schema, isIntersection)) return;
        const schema = editSchemas(format.schema, [], closeObject);
        if (schema === format.schema || findSchema(schema, isLax)) return;
        lose("rewritten", REPLY_SCHEMA);
        options.responseFormat = { ...format, schema };
      },
    },
    {
      rule: "OpenAI enforces a schema only if each object requires all its keys and allows no others, and it has no keyword such as `oneOf`",
      remedy: "another schema is sent unchanged, and is not enforced",
      source: `[Structured outputs](https://platform.openai.com/docs/guides/structured-outputs); ${PYDANTIC_AI}, \`profiles/openai.py\``,
      mendSettings({ options, tools }, lose) {
        for (const tool of tools) {
          const place = tool.strict && findSchema(tool.parameters, isLax);
          if (!place) continue;
          lose("dropped_setting", [...tool.path, "strict"]);
          lose("warning", [...tool.path, "parameters", ...place]);
          tool.strict = false;
        }
        const format = options.responseFormat;
        if (!format?.strict || !findSchema(format.schema, isLax)) return;
        lose("dropped_setting", ["options", "responseFormat", "strict"]);
        options.responseFormat = { ...format, strict: false };
      },
    },
  ],
};

/** Whether OpenAI cannot enforce this schema, leaving aside those inside it. */
function isLax(schema: JsonObject): boolean {
  const required = new Set(asList(schema.required));
  const hasOptional = Object.keys(asObject(schema.properties)).some((key) => !required.has(key));
  const hasOtherKeyword = isIntersection(schema) || NOT_ENFORCED.some((key) => key in schema);
  return hasOptional || allowsFurtherKeys(schema) || hasOtherKeyword;
}

function hasEmptyKey(value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return Object.hasOwn(value, "") || Object.values(value).some(hasEmptyKey);
}
