import type { CacheControl, Context, Tool } from "@turnwire/types/chat";
import type { Path } from "@turnwire/validators";
import { asObject, describeValue, sameJson } from "@turnwire/validators/internal";
import { type JsonObject, merge } from "../json.js";
import { type Prepared, type Report, takeFormatData } from "../prepared-parts.js";
import { formatDataOf } from "../provider-data.js";
import {
  type Grammar,
  grammarOf,
  kindOfTool,
  type ToolKind,
  withGrammarShown,
} from "../tools/kinds.js";
import { qualifiedName } from "../tools/names.js";
import { isVerbatim, type Target } from "./filter.js";
import type { RequestRules } from "./rules.js";

/** A tool as a writer gets it. `parameters` is absent where the source declared none. */
export type DeclaredTool = Prepared<{
  name: string;
  /** The caller's name for it, by which the settings refer to it. */
  givenName: string;
  /** As it is sent: a function, where the target lacks the declared kind. */
  kind: ToolKind;
  description: string;
  namespace?: string | undefined;
  /** Only the first tool of a namespace has it. */
  namespaceDescription?: string | undefined;
  grammar?: Grammar | undefined;
  verbatim?: boolean;
  parameters?: JsonObject;
  strict?: boolean | undefined;
  cacheControl?: CacheControl | undefined;
}>;

export type LocatedTool = Tool & { path: Path };

/** The context with `LocatedTool`s: those left once each system message has added and removed its own. */
export function withCurrentTools(context: Context, report: Report): Context {
  const { tools, messages } = context;
  if (tools.length === 0 && !messages.some(({ role }) => role === "system")) return context;
  const current = new Map<string, LocatedTool>();
  for (const [index, tool] of tools.entries()) {
    const earlier = current.get(qualifiedName(tool));
    if (earlier)
      report(
        "dropped_content",
        earlier.path,
        `the tool ${describeValue(tool.name)} is left out: a later one has the same name`,
      );
    current.set(qualifiedName(tool), merge(tool, { path: ["tools", index] }));
  }
  for (const [index, message] of messages.entries()) {
    if (message.role !== "system") continue;
    for (const { name } of message.toolsRemoved ?? []) current.delete(name);
    for (const [position, tool] of (message.toolsAdded ?? []).entries()) {
      current.set(qualifiedName(tool), {
        ...tool,
        path: ["messages", index, "toolsAdded", position],
      });
    }
  }
  return { ...context, tools: [...current.values()] };
}

export function declareTool(tool: LocatedTool, target: Target): DeclaredTool {
  const { name, namespace, description, cacheControl, path } = tool;
  const formatData = takeFormatData(tool, path, target.format.name, true, target.report);
  const verbatim = isVerbatim(formatData, target);
  const declaredKind = kindOfTool(tool);
  const isOwnKind = verbatim && Boolean(formatData["~custom"] ?? formatData["~builtIn"]);
  const kind = isOwnKind || takesKind(declaredKind, target) ? declaredKind : "function";
  const grammar = declaredKind === "custom" ? grammarOf(tool) : undefined;
  const isSchemaless =
    formatData["~noSchema"] && sameJson(tool.parameters, { type: "object", properties: {} });
  let schema = verbatim ? tool.parameters : repairSchema(tool, target);
  if (grammar && kind !== "custom") {
    const reason = `the model is shown the grammar of ${describeValue(name)}, but is not kept to it`;
    target.report("dropped_setting", [...path, "constrainedSampling"], reason);
    schema = withGrammarShown(schema, grammar);
  }
  const about =
    namespace && asObject(formatDataOf(tool, "openai-responses")["~namespace"]).description;
  return {
    name,
    givenName: name,
    kind,
    description,
    namespace,
    namespaceDescription: typeof about === "string" ? about : undefined,
    parameters: isSchemaless ? undefined : schema,
    grammar,
    strict: grammar ? undefined : isStrict(tool, target),
    cacheControl,
    verbatim: verbatim && target.format.name === "openai-responses",
    path,
    formatData,
  };
}

export function takesKind(
  kind: ToolKind,
  { format, rules }: Pick<Target, "format" | "rules">,
): boolean {
  if (kind === "legacy") return format.name === "openai-chat";
  return (
    kind === "function" ||
    Boolean(kind === "custom" ? rules.takesCustomTools : rules.takesBuiltInTools)
  );
}

export function needsSchemaRepair({ type, properties }: JsonObject, rules: RequestRules): boolean {
  return type !== "object" || (rules.needsProperties === true && !properties);
}

function repairSchema({ parameters, path }: LocatedTool, target: Target): JsonObject {
  const { rules, report } = target;
  if ((parameters.type ?? "object") !== "object") {
    report(
      "repaired",
      [...path, "parameters", "type"],
      'arguments are always an object, so the type is sent as "object"',
    );
  }
  if (!needsSchemaRepair(parameters, rules)) return parameters;
  const properties = rules.needsProperties && !parameters.properties && { properties: {} };
  return { ...parameters, type: "object", ...properties };
}

function isStrict(
  { strict, constrainedSampling, path }: LocatedTool,
  { format, rules, report }: Target,
): boolean | undefined {
  const asksForSchema =
    constrainedSampling === true || asObject(constrainedSampling).type === "json_schema";
  if (constrainedSampling && !asksForSchema) {
    report(
      "dropped_setting",
      [...path, "constrainedSampling"],
      "only sampling by the tool's schema is sent",
    );
  }
  const wanted = strict ?? (asksForSchema || undefined);
  if (rules.takesStrict) return wanted;
  if (wanted) {
    report(
      "dropped_setting",
      [...path, strict ? "strict" : "constrainedSampling"],
      `${format.title} has no strict tools`,
    );
  }
  return undefined;
}
