// The keys in the options' `providerData`, which go only to the format and provider that they were for.
import { dataKeys } from "@turnwire/core/internal";
import type { RequestOptions } from "@turnwire/types/chat";
import type { Path } from "@turnwire/validators";
import { asObject, checkDepth, describeValue, isRecord } from "@turnwire/validators/internal";
import { isEmpty, type JsonObject, merge } from "../json.js";
import type { FormatData } from "../provider-data.js";
import { carryTools, type ForeignTool, listTools } from "../tools/server-tools.js";
import type { Target } from "../write/filter.js";
import { keyStatesDefault } from "./defaults.js";

/** Objects that only hold settings, each of which is reported by itself. */
const GROUPS = new Set([
  "additionalModelRequestFields",
  "functionCallingConfig",
  "generationConfig",
  "inferenceConfig",
  "output_config",
  "reasoning",
  "text",
  "thinkingConfig",
  "toolConfig",
]);

/** Keys that change what the model sees or can do, and what each stands for. */
const CONTENT = new Map([
  ["previous_response_id", "the stored history"],
  ["conversation", "the stored history"],
  ["thread", "the stored history"],
  ["cachedContent", "the cached content"],
  ["prompt", "the stored prompt"],
  ["promptVariables", "the stored prompt"],
  ["container", "the container, with its files,"],
  ["tool_choice", "the choice among the tools"],
  ["allowedFunctionNames", "the choice among the tools"],
]);

/** The options' `providerData` that goes to this target. All other keys are reported. */
export function takeSettingsData(
  options: RequestOptions,
  hasFunctions: boolean,
  target: Target,
): FormatData {
  const { providerData } = options;
  if (!providerData || isEmpty(providerData)) return {};
  checkDepth({ providerData });
  const { format, provider, rules, report } = target;
  const tools: ForeignTool[] = [];
  let kept: FormatData = {};

  function leaveOut(name: string, keys: JsonObject, path: Path, owner: string): void {
    for (const key of dataKeys(keys)) {
      const [value, place] = [keys[key], [...path, key]];
      const content = CONTENT.get(key);
      if (key === "tools" || key === "mcp_servers")
        for (const each of listTools(name, value, place)) tools.push(each);
      else if (key === "web_search_options")
        tools.push({ format: name, tool: { [key]: value }, path: place });
      else if (keyStatesDefault(key, value)) continue;
      else if (GROUPS.has(key) && isRecord(value)) leaveOut(name, value, place, owner);
      else if (content)
        report("dropped_content", place, `${content} is left out: only ${owner} has it`);
      else report("dropped_setting", place, `it goes only to ${owner}, in its own format`);
    }
  }

  for (const name of Object.keys(providerData)) {
    const formatData = { ...asObject(providerData[name]) };
    if (name === format.name && (formatData["~provider"] ?? provider) === provider) {
      kept = merge(kept, formatData);
      continue;
    }
    for (const key of name === format.name ? (format.commonKeys ?? []) : []) {
      if (key in formatData) kept[key] = formatData[key];
      delete formatData[key];
    }
    leaveOut(
      name,
      formatData,
      ["options", "providerData", name],
      describeValue(formatData["~provider"] ?? name),
    );
  }
  const maySearch = !options.allowedTools && !(hasFunctions && rules.searchesOnlyAlone);
  carryTools(tools, kept, maySearch, target);
  return kept;
}
