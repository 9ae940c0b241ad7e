import { parseJson } from "@turnwire/core/internal";
import { isRecord, sameJson, stringifyExact } from "@turnwire/validators/internal";
import { entry, nest } from "../shared/json.js";
import { thinkingSettings } from "../shared/settings/claude.js";
import { levelAt, sameLevels } from "../shared/settings/reasoning.js";
import { readLabels } from "../shared/settings/response-format.js";
import {
  choiceAt,
  defaultCache,
  numberAt,
  onlyAsRead,
  type Setting,
  setting,
  stopAt,
} from "../shared/settings/setting.js";
import type { Endpoint } from "../shared/write/rules.js";

/** Settings that only some models have go in this object, under each model's own names. */
const MODEL_FIELDS = "additionalModelRequestFields";
const TEXT_FORMAT = ["outputConfig", "textFormat"];
const JSON_SCHEMA = [...TEXT_FORMAT, "structure", "jsonSchema"];

const TIERS = ["default", "flex", "priority", "reserved"];

export const isClaude = ({ model }: Endpoint): boolean => model.includes("claude");
export const isNova = ({ model }: Endpoint): boolean => model.includes("amazon.nova");
const isGptOss = ({ model }: Endpoint): boolean => model.includes("gpt-oss");
const isGpt = ({ model }: Endpoint): boolean => /openai\.gpt-\d/.test(model);

export function listSettings(): Setting[] {
  return [
    numberAt("maxTokens", "inferenceConfig.maxTokens"),
    numberAt("temperature", "inferenceConfig.temperature"),
    numberAt("topP", "inferenceConfig.topP"),
    numberAt("topK", `${MODEL_FIELDS}.top_k`, isClaude),
    numberAt("topK", `${MODEL_FIELDS}.inferenceConfig.topK`, isNova),
    stopAt("inferenceConfig.stopSequences"),
    choiceAt("toolChoice", "toolConfig.toolChoice", [
      ["auto", { auto: {} }],
      ["required", { any: {} }],
    ]),
    setting("toolChoice", {
      id: "toolChoice.tool",
      path: ["toolConfig", "toolChoice"],
      read(body) {
        const name = body.find(["toolConfig", "toolChoice", "tool", "name"]);
        return name.present ? { name: name.string() } : undefined;
      },
      write: (choice) =>
        typeof choice === "object"
          ? { toolConfig: { toolChoice: { tool: { name: choice.name } } } }
          : undefined,
    }),
    choiceAt("toolChoice", `${MODEL_FIELDS}.tool_choice`, [["none", { type: "none" }]], {
      when: isClaude,
    }),
    choiceAt(
      "serviceTier",
      "serviceTier.type",
      TIERS.map((tier) => [tier, tier]),
    ),
    setting("responseFormat", {
      id: "textFormat",
      path: TEXT_FORMAT,
      read(body, hints) {
        const holder = body.find(JSON_SCHEMA);
        const text = holder.find(["schema"]);
        const schema = typeof text.value === "string" ? parseJson(text.value) : undefined;
        if (!isRecord(schema) || !body.find([...TEXT_FORMAT, "type"]).is("json_schema"))
          return undefined;
        // The schema travels as text, whose white space is part of the cached prompt.
        if (text.string() !== JSON.stringify(text.checkDepth(schema)))
          hints["~schemaText"] = text.string();
        return { type: "json", schema, ...readLabels(holder), strict: true };
      },
      write({ schema, name, description }, { hints }) {
        if (!schema) return undefined;
        const original = hints["~schemaText"];
        const text =
          typeof original === "string" && sameJson(parseJson(original), schema)
            ? original
            : stringifyExact(schema);
        const jsonSchema = {
          schema: text,
          ...entry("name", name),
          ...entry("description", description),
        };
        return nest(TEXT_FORMAT, { type: "json_schema", structure: { jsonSchema } });
      },
    }),
    ...thinkingSettings([MODEL_FIELDS], isClaude),
    ...levelAt(`${MODEL_FIELDS}.reasoning_effort`, isGptOss),
    ...levelAt(`${MODEL_FIELDS}.reasoning.effort`, isGpt),
    choiceAt(
      "reasoning",
      "outputConfig.effort",
      sameLevels(["low", "medium", "high", "xhigh", "max"]),
      { when: onlyAsRead },
    ),
    defaultCache("none"),
    setting("metadata", {
      id: "requestMetadata",
      write: (requestMetadata) => ({ requestMetadata }),
    }),
  ];
}
