// The tools of a request, in both directions.

import { addProviderData } from "@turnwire/core/internal";
import type { Tool } from "@turnwire/types/chat";
import { asObject } from "@turnwire/validators/internal";
import { asList, entry, type JsonObject } from "../shared/json.js";
import { omits, withKeptKeys } from "../shared/provider-data.js";
import type { Field } from "../shared/read/field.js";
import type { History } from "../shared/read/history.js";
import { builtInSchema, isBuiltIn } from "../shared/tools/built-in.js";
import { customToolSchema } from "../shared/tools/custom.js";
import { readCustomFormat, writeCustomFormat } from "../shared/tools/kinds.js";
import { qualifiedName } from "../shared/tools/names.js";
import type { DeclaredTool } from "../shared/write/tools.js";

export function readTools(body: Field, history: History): void {
  const definitions = body.get("tools").items();
  const functions = new Set(definitions.map((each) => each.get("name").value));
  const seen = new Set<string>();
  for (const definition of definitions)
    readDefinition(definition, { functions, seen, isLoaded: false }, history);
  if (!history.gathersTools || !Array.isArray(body.get("input").value)) return;
  for (const item of body.get("input").items()) {
    const type = item.get("type").value;
    if (type !== "additional_tools" && type !== "tool_search_output") continue;
    for (const definition of item.get("tools").items())
      readDefinition(definition, { functions, seen, isLoaded: true }, history);
  }
}

interface Declared {
  /** The names at the top of `tools`, which a built-in tool must not take. */
  functions: Set<unknown>;
  /** The qualified names that have been read. */
  seen: Set<string>;
  /** Whether this definition is from the input, where it may repeat an earlier one. */
  isLoaded: boolean;
}

function readDefinition(
  definition: Field,
  { functions, seen, isLoaded }: Declared,
  history: History,
): void {
  const type = definition.get("type").string();
  const members = asList(definition.get("tools").value);
  function isNew(tool: Field, namespace?: string): boolean {
    const key = qualifiedName({ name: tool.get("name").string(), namespace });
    const repeats = isLoaded && seen.has(key);
    seen.add(key);
    return !repeats;
  }
  if (isPlain(definition.value)) {
    if (isNew(definition)) readTool(definition, history);
  } else if (type === "namespace" && members.length > 0 && members.every(isPlain)) {
    const namespace = definition.get("name").string();
    const tools = definition
      .get("tools")
      .items()
      .filter((member) => isNew(member, namespace));
    for (const [index, member] of tools.entries()) {
      const tool = Object.assign(readTool(member, history), { namespace });
      // The namespace's own keys stay with its first tool.
      if (index === 0)
        addProviderData(tool, "openai-responses", { "~namespace": definition.rest() });
    }
  } else if (isBuiltIn(type) && isRunByClient(definition, history) && !functions.has(type)) {
    const schema =
      type === "tool_search" ? definition.get("parameters").object({}) : builtInSchema(type);
    definition.get("execution").is("client");
    definition.keepRest(history.tool(definition, schema, type), { "~builtIn": type });
  } else history.serverTool(definition);
}

function isPlain(definition: unknown): boolean {
  const { type } = asObject(definition);
  return type === "function" || type === "custom";
}

/** A search for tools is of use as a function only if the tools that it finds are gathered. */
function isRunByClient(definition: Field, { gathersTools }: History): boolean {
  if (definition.get("type").value === "tool_search")
    return gathersTools && definition.get("execution").value === "client";
  return !String(definition.find(["environment", "type"]).value).startsWith("container");
}

function readTool(definition: Field, history: History): Tool {
  if (definition.get("type").string() === "custom") {
    const tool = history.tool(definition, customToolSchema());
    const format = definition.get("format");
    return definition.keepRest(tool, readCustomFormat(tool, format, format));
  }
  const [schema, strict] = [definition.get("parameters"), definition.get("strict")];
  const tool = history.tool(definition, schema.present ? schema.object() : undefined);
  // An absent `strict` is not `false` here: the API then tries to make the schema strict.
  if (strict.boolean(false)) tool.strict = true;
  return definition.keepRest(tool, strict.present ? {} : { "~omit": ["strict"] });
}

/** The items of `tools` that each tool adds. A namespace is added by its first tool. */
export function writeTools(tools: readonly DeclaredTool[]): JsonObject[][] {
  const namespaces = new Map<string, JsonObject[]>();
  return tools.map((tool) => {
    const { namespace, namespaceDescription: description = "", formatData } = tool;
    if (!namespace) return [writeTool(tool)];
    const known = namespaces.get(namespace);
    const members = known ?? [];
    members.push(writeTool(tool));
    namespaces.set(namespace, members);
    return known
      ? []
      : [
          withKeptKeys(
            { type: "namespace", name: namespace, description, tools: members },
            formatData["~namespace"],
          ),
        ];
  });
}

function writeTool({
  name,
  kind,
  description,
  parameters,
  grammar,
  strict,
  formatData,
}: DeclaredTool): JsonObject {
  if (kind === "tool_search")
    return withKeptKeys({ type: kind, execution: "client", description, parameters }, formatData);
  if (isBuiltIn(kind)) return withKeptKeys({ type: kind }, formatData);
  if (kind === "custom") {
    const format = writeCustomFormat(grammar, formatData);
    return withKeptKeys({ type: "custom", name, description, ...format }, formatData);
  }
  const stated = strict ?? (omits(formatData, "strict") ? undefined : false);
  return withKeptKeys(
    {
      type: "function",
      name,
      description,
      ...entry("parameters", parameters),
      ...entry("strict", stated),
    },
    formatData,
  );
}
