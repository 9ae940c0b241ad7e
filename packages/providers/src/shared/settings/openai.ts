// What the two OpenAI formats share.

import { asList, hasItem, isEmpty, type JsonObject, nest } from "../json.js";
import type { FormatData } from "../provider-data.js";
import type { Field } from "../read/field.js";
import { isBuiltIn } from "../tools/built-in.js";
import type { Endpoint } from "../write/rules.js";
import type { DeclaredTool } from "../write/tools.js";
import { levelAt } from "./reasoning.js";
import {
  choiceAt,
  numberAt,
  type Row,
  type Setting,
  type SettingScope,
  setting,
  valueAt,
  wordAt,
} from "./setting.js";

const TIERS = ["auto", "default", "flex", "scale", "priority", "fast"];

export function isOpenAI({ provider = "openai" }: Endpoint): boolean {
  return provider === "openai" || provider === "azure" || provider === "azure-openai-responses";
}

/** OpenAI takes cache breakpoints from GPT-5.6 on. */
export function takesBreakpoints(endpoint: Endpoint): boolean {
  return /^gpt-(5\.([6-9]|\d\d)|[6-9])/.test(endpoint.model) && isOpenAI(endpoint);
}

/** As `levelAt`, with the effort "none" for a budget of 0. */
export function effortAt(path: string, when?: (endpoint: Endpoint) => boolean): Setting[] {
  return [
    ...levelAt(path, when),
    choiceAt("reasoningBudget", path, [[0, "none"]], {
      when: (scope) => !scope.options.reasoning && (when?.(scope) ?? true),
    }),
  ];
}

export function sharedSettings(servesOpenAI: Row<unknown>["when"]): Setting[] {
  return [
    numberAt("temperature", "temperature"),
    numberAt("topP", "top_p"),
    choiceAt("toolChoice", "tool_choice", [
      ["auto", "auto"],
      ["none", "none"],
      ["required", "required"],
    ]),
    valueAt("parallelToolCalls", "parallel_tool_calls", (field) => field.boolean()),
    valueAt("sessionId", "prompt_cache_key", (field) => field.string(), servesOpenAI),
    choiceAt("cacheRetention", "prompt_cache_retention", [["long", "24h"]], { when: servesOpenAI }),
    wordAt("serviceTier", "service_tier", (scope, tier) => isOpenAI(scope) && TIERS.includes(tier)),
    setting("metadata", {
      id: "metadata",
      write: (metadata) => ({ metadata }),
      when: servesOpenAI,
    }),
  ];
}

/** How a format names one tool in a `tool_choice`, and the name in such an entry. */
export interface ToolNaming {
  write(tool: Pick<DeclaredTool, "name" | "kind">): JsonObject;
  /** The keys that lead to the name, in an entry of this type. Undefined for a server-side tool. */
  namePath(type: unknown): string[] | undefined;
}

/** A choice of one tool, and an allow-list, which lies at `listPath`. They go before `sharedSettings`. */
export function toolChoiceSettings(naming: ToolNaming, listPath: string[]): Setting[] {
  const named = (names: string[], { tools = [], hints }: SettingScope): JsonObject[] => {
    const kinds = new Map(tools.map(({ name, kind }) => [name, kind]));
    return names.map((name) =>
      naming.write({ name, kind: kinds.get(name) ?? undeclaredKind(name, hints) }),
    );
  };
  const nameIn = (entry: Field): string | undefined => {
    const path = naming.namePath(entry.find(["type"]).value);
    if (!path || !entry.find(path).present) return undefined;
    entry.skip(["type"]);
    return entry.find(path).string();
  };
  return [
    setting("toolChoice", {
      id: "tool_choice.name",
      path: ["tool_choice"],
      read(body) {
        const name = nameIn(body.get("tool_choice"));
        return name === undefined ? undefined : { name };
      },
      write: (choice, scope) =>
        typeof choice === "object" ? { tool_choice: named([choice.name], scope)[0] } : undefined,
    }),
    setting("allowedTools", {
      id: "allowed_tools",
      path: [...listPath, "tools"],
      read(body, hints) {
        if (!body.find(["tool_choice", "type"]).is("allowed_tools")) return undefined;
        const entries = body.find([...listPath, "tools"]).items();
        const names: string[] = [];
        const others: JsonObject[] = [];
        for (const entry of entries) {
          const name = nameIn(entry);
          if (name !== undefined && isEmpty(entry.rest())) names.push(name);
          else others.push(entry.object());
        }
        if (others.length > 0) hints["~otherAllowed"] = others;
        return names;
      },
      write(names, scope) {
        const tools = [...named(names, scope), ...asList(scope.hints["~otherAllowed"])];
        const list = nest(listPath.slice(1), { mode: scope.options.toolChoice ?? "auto", tools });
        return { tool_choice: { type: "allowed_tools", ...list } };
      },
      when: isOpenAI,
    }),
    choiceAt(
      "toolChoice",
      [...listPath, "mode"].join("."),
      [
        ["auto", "auto"],
        ["required", "required"],
      ],
      {
        when: ({ options }) => options.allowedTools !== undefined,
        isRefused: ({ options }) => options.allowedTools === undefined,
      },
    ),
  ];
}

/** A shell that OpenAI hosts is among the server-side tools. */
function undeclaredKind(name: string, { tools }: FormatData): DeclaredTool["kind"] {
  return isBuiltIn(name) && hasItem(tools, ({ type }) => type === name) ? name : "function";
}
