import { nest } from "../shared/json.js";
import { thinkingSettings } from "../shared/settings/claude.js";
import { withoutLabels } from "../shared/settings/response-format.js";
import {
  choiceAt,
  defaultCache,
  numberAt,
  onlyAsRead,
  type Row,
  type Setting,
  setting,
  stopAt,
} from "../shared/settings/setting.js";

function responseFormatAt(path: string[], when?: Row<unknown>["when"]): Setting {
  return setting("responseFormat", {
    id: path.join("."),
    path,
    read(body) {
      const schema = body.find([...path, "schema"]);
      if (!schema.present || !body.find([...path, "type"]).is("json_schema")) return undefined;
      return { type: "json", schema: schema.object(), strict: true };
    },
    write: ({ schema }) => schema && nest(path, { type: "json_schema", schema }),
    differs: withoutLabels,
    when,
  });
}

export function listSettings(): Setting[] {
  return [
    numberAt("maxTokens", "max_tokens"),
    numberAt("temperature", "temperature"),
    numberAt("topP", "top_p"),
    numberAt("topK", "top_k"),
    stopAt("stop_sequences"),
    choiceAt("toolChoice", "tool_choice.type", [
      ["auto", "auto"],
      ["none", "none"],
      ["required", "any"],
    ]),
    setting("toolChoice", {
      id: "tool_choice.name",
      path: ["tool_choice"],
      read: (body) =>
        body.find(["tool_choice", "type"]).is("tool")
          ? { name: body.get("tool_choice").get("name").string() }
          : undefined,
      write: (choice) =>
        typeof choice === "object"
          ? { tool_choice: { type: "tool", name: choice.name } }
          : undefined,
    }),
    choiceAt(
      "parallelToolCalls",
      "tool_choice.disable_parallel_tool_use",
      [
        [true, false],
        [false, true],
      ],
      {
        when: ({ options }) => options.toolChoice !== "none",
      },
    ),
    responseFormatAt(["output_config", "format"]),
    responseFormatAt(["output_format"], onlyAsRead),
    ...thinkingSettings([]),
    // Anthropic's "auto" uses priority capacity where the account has any.
    choiceAt(
      "serviceTier",
      "service_tier",
      [
        ["auto", "auto"],
        ["default", "standard_only"],
        ["priority", "auto"],
      ],
      {
        when: ({ provider = "anthropic" }) => provider === "anthropic",
      },
    ),
    // At the top of a request, a mark asks Anthropic to place it.
    choiceAt(
      "cacheRetention",
      "cache_control",
      [
        ["short", { type: "ephemeral" }],
        ["long", { type: "ephemeral", ttl: "1h" }],
      ],
      { when: onlyAsRead },
    ),
    choiceAt("cacheRetention", "cache_control", [["short", { type: "ephemeral", ttl: "5m" }]], {
      id: "cache_control.5m",
      when: onlyAsRead,
    }),
    defaultCache("none"),
    setting("metadata", {
      id: "metadata",
      write: ({ user_id }) => (typeof user_id === "string" ? { metadata: { user_id } } : undefined),
      differs: (metadata) =>
        Object.keys(metadata).length > 1 ? "only user_id is sent" : undefined,
    }),
  ];
}
