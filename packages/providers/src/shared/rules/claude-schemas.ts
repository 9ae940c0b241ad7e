// Anthropic's rules on the schemas of tools and replies.
import type { JsonObject } from "../json.js";
import { claudeVersions } from "../settings/claude.js";
import type { DeclaredTool } from "../write/tools.js";
import { type Draft, dropSettings, inChat, type Lose, onBedrock, type Rule } from "./rule.js";
import { closeObject, describeKeywords, type Edit, UNIONS } from "./schema-edits.js";
import {
  allowsFurtherKeys,
  editReplySchema,
  editToolSchemas,
  findSchema,
  flattenTools,
  isIntersection,
  REPLY_SCHEMA,
} from "./schemas.js";
import { apiError, PYDANTIC_AI } from "./sources.js";

const MAX_STRICT_TOOLS = 20;
const BOUNDS = `minimum maximum exclusiveMinimum exclusiveMaximum multipleOf minLength maxLength
  maxItems uniqueItems minProperties maxProperties propertyNames`.split(/\s+/);
const FORMATS = /^(date-time|time|date|duration|email|hostname|uri|ipv4|ipv6|uuid)$/;

export const claudeSchemaRules = (): Rule[] => [
  {
    rule: "Claude refuses `anyOf`, `oneOf` and `allOf` at the root of a tool's schema",
    source: 'API error: "input_schema does not support oneOf, allOf, or anyOf at the top level"',
    ...flattenTools(UNIONS),
  },
  {
    rule: "Claude before 4.1 enforces no schema, nor on Bedrock do Opus 4.1 and Fable 5",
    remedy: "`strict` and the reply's schema are left out",
    source: `${PYDANTIC_AI}, \`profiles/anthropic.py\` and \`_bedrock_model_names.py\``,
    when: (route) =>
      !inChat(route) &&
      (claudeVersions(1, 4)(route) || (onBedrock(route) && /opus-4-1|fable-5/.test(route.model))),
    mendSettings(draft, lose) {
      dropStrict(draft.tools, lose);
      dropSettings(draft, lose, "responseFormat");
    },
  },
  {
    rule: "Claude enforces no bounds, few formats and no `oneOf`",
    remedy: "in an enforced schema those move to the description, and `oneOf` becomes `anyOf`",
    source: `${apiError("agentjido/req_llm/issues/302")}; SDK, \`transformJSONSchema\``,
    when: claudeVersions(4.1),
    mendSettings: (draft, lose) =>
      editEnforced(draft, (schema, path) => {
        const keywords = Object.keys(schema).filter((key) => isRefused(key, schema));
        for (const key of keywords) lose("dropped_setting", [...path, key]);
        const described = withAnyOfInReference(describeKeywords(schema, keywords));
        if (!described.oneOf) return described;
        lose("rewritten", [...path, "oneOf"]);
        const { oneOf, ...others } = described;
        return { ...others, anyOf: oneOf };
      }),
  },
  {
    rule: "Claude enforces a schema only if its objects allow no further keys",
    remedy:
      "`additionalProperties: false` is added where some value still fits, and any other tool is not strict",
    source: `API error: "'additionalProperties' must be explicitly set to false"`,
    when: claudeVersions(4.1),
    mendSettings(draft, lose) {
      const needsMore = (schema: JsonObject): boolean =>
        isIntersection(schema) || allowsFurtherKeys(closeObject(schema));
      const open = draft.tools.filter(
        (tool) => tool.strict && findSchema(tool.parameters, needsMore),
      );
      dropStrict(open, lose);
      const mixed = findSchema(draft.options.responseFormat?.schema, isIntersection);
      if (mixed) lose("warning", [...REPLY_SCHEMA, ...mixed]);
      editEnforced(draft, (schema, path) => {
        if (mixed && path[0] === "options") return schema;
        const closed = closeObject(schema);
        if (closed !== schema) lose("rewritten", path);
        return closed;
      });
    },
  },
  {
    rule: `Claude before 5.6 takes up to ${MAX_STRICT_TOOLS} strict tools`,
    remedy: "the later ones are not strict",
    source: `${PYDANTIC_AI}, \`profiles/anthropic.py\``,
    when: claudeVersions(4.1, 5.5),
    mendSettings: ({ tools }, lose) =>
      dropStrict(tools.filter(({ strict }) => strict).slice(MAX_STRICT_TOOLS), lose),
  },
];

function isRefused(key: string, { minItems, format, anyOf }: JsonObject): boolean {
  if (key === "minItems") return Number(minItems) > 1;
  if (key === "format") return !FORMATS.test(String(format));
  return key === "oneOf" ? anyOf !== undefined : BOUNDS.includes(key);
}

function withAnyOfInReference(schema: JsonObject): JsonObject {
  if (typeof schema.$ref !== "string" || !schema.$ref.includes("/oneOf/")) return schema;
  return { ...schema, $ref: schema.$ref.replace(/\/oneOf(?=\/\d)/g, "/anyOf") };
}

/** Only Chat can send a reply's schema that is not enforced. */
function editEnforced(draft: Draft, edit: Edit): void {
  const strict = draft.tools.filter((tool) => tool.strict);
  editToolSchemas(strict, edit);
  if (!inChat(draft) || draft.options.responseFormat?.strict) editReplySchema(draft, edit);
}

function dropStrict(tools: DeclaredTool[], lose: Lose): void {
  for (const tool of tools) {
    if (tool.strict) lose("dropped_setting", [...tool.path, "strict"]);
    tool.strict = undefined;
  }
}
