import type { CacheControl, Context, Tool } from "@turnwire/types/chat";
import type { Path } from "@turnwire/validators";
import { describeValue } from "@turnwire/validators/internal/describe";
import { asObject, sameJson } from "@turnwire/validators/internal/json";
import { asList, type JsonObject, merge } from "../json.js";
import { flatMap } from "../lists.js";
import { type Outgoing, type Report, takeExtra } from "../outgoing.js";
import type { Extra } from "../provider-data.js";
import { isVerbatim, type Target } from "./filter.js";
import type { Names } from "./names.js";
import type { RequestRules } from "./rules.js";

/** A tool as a writer gets it. `parameters` is absent where the source declared none. */
export type DeclaredTool = Outgoing<{
  name: string;
  description: string;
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
    const earlier = current.get(tool.name);
    if (earlier) report("dropped_content", earlier.path, "a later tool has the same name");
    current.set(tool.name, merge(tool, { path: ["tools", index] }));
  }
  for (const [index, message] of messages.entries()) {
    if (message.role !== "system") continue;
    for (const { name } of message.toolsRemoved ?? []) current.delete(name);
    for (const [position, tool] of (message.toolsAdded ?? []).entries()) {
      current.set(tool.name, { ...tool, path: ["messages", index, "toolsAdded", position] });
    }
  }
  return { ...context, tools: [...current.values()] };
}

export function declareTool(tool: LocatedTool, target: Target): DeclaredTool {
  const { name, description, cacheControl, path } = tool;
  const extra = takeExtra(tool, path, target.format.name, true, target.report);
  const strict = isStrict(tool, target);
  const isSchemaless =
    extra["~noSchema"] && sameJson(tool.parameters, { type: "object", properties: {} });
  const schema = isVerbatim(extra, target) ? tool.parameters : repairSchema(tool, target);
  return {
    name,
    description,
    parameters: isSchemaless ? undefined : schema,
    strict,
    cacheControl,
    path,
    extra,
  };
}

export function needsSchemaRepair({ type, properties }: JsonObject, rules: RequestRules): boolean {
  return type !== "object" || (rules.needsProperties === true && !properties);
}

/** A `checkSchema` for Claude. */
export function warnOfRootUnion(schema: JsonObject, path: Path, { format, report }: Target): void {
  const union = ["anyOf", "oneOf", "allOf"].find((key) => key in schema);
  if (!union) return;
  report(
    "warning",
    [...path, union],
    `${format.title} refuses ${union} at the root of a tool's schema`,
  );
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
  rules.checkSchema?.(parameters, [...path, "parameters"], target);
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

/** The model will call a tool by the name that it was sent, so the caller must hear of a new one. */
export function reportRenames(names: Names, tools: DeclaredTool[], report: Report): void {
  const paths = new Map(tools.map(({ name, path }) => [name, [...path, "name"]]));
  for (const [name, legal] of names) {
    const reason = `the tool name ${describeValue(name)} is not legal, so it is sent as "${legal}"`;
    report("rewritten", paths.get(name) ?? ["messages"], reason);
  }
}

/** The written tools, with the server-side ones from the options where they stood, or else last. */
export function withServerTools(
  written: JsonObject[][],
  serverTools: unknown,
  settings: Extra,
): unknown[] {
  if (!serverTools) return flatMap(written, (group) => group);
  const positions = asList(settings["~toolPositions"]);
  const all: unknown[][] = [];
  let next = 0;
  for (const [index, tool] of asList(serverTools).entries()) {
    const position = positions[index];
    while (next < written.length && (typeof position !== "number" || all.length < position)) {
      all.push(written[next++] ?? []);
    }
    all.push([tool]);
  }
  return flatMap([...all, ...written.slice(next)], (group) => group);
}
