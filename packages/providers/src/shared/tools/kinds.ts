// What kind of tool a client declared. Where the target lacks that kind, it is sent as a function.
import type { Tool } from "@turnwire/types/chat";
import { asObject } from "@turnwire/validators/internal";
import type { JsonObject } from "../json.js";
import { type FormatData, formatDataOf } from "../provider-data.js";
import type { Field } from "../read/field.js";
import { type BuiltIn, isBuiltIn } from "./built-in.js";

/** "legacy" is an item of Chat's `functions`. */
export type ToolKind = "function" | "legacy" | "custom" | BuiltIn;

/** What the text of a custom tool's call must match. */
export type Grammar = { syntax: string; definition: string };

/** As pi-ai names a grammar's syntax in `constrainedSampling`. */
const VARIANT = "openai_";

export function kindOfTool(tool: Tool): ToolKind {
  if (!tool.providerData) return "function";
  const [chat, responses] = [
    formatDataOf(tool, "openai-chat"),
    formatDataOf(tool, "openai-responses"),
  ];
  if (chat["~custom"] || responses["~custom"]) return "custom";
  const builtIn = responses["~builtIn"];
  return isBuiltIn(builtIn) ? builtIn : chat["~legacy"] ? "legacy" : "function";
}

/** Reads a custom tool's `format` into the tool, and returns its hint. `grammar` is where the format has that. */
export function readCustomFormat(tool: Tool, format: Field, grammar: Field): FormatData {
  if (format.get("type").is("text")) return { "~custom": "text" };
  if (format.get("type").is("grammar")) {
    const variants = {
      [VARIANT + grammar.get("syntax").string()]: grammar.get("definition").string(),
    };
    tool.constrainedSampling = { type: "grammar", variants };
  }
  return { "~custom": true };
}

/** A custom tool's `format`, as a key to spread. Chat and Responses hold its `grammar` under other keys. */
export function writeCustomFormat(
  grammar: object | undefined,
  formatData: FormatData,
): JsonObject | undefined {
  if (grammar) return { format: { type: "grammar", ...grammar } };
  return formatData["~custom"] === "text" ? { format: { type: "text" } } : undefined;
}

export function grammarOf({ constrainedSampling }: Tool): Grammar | undefined {
  for (const [variant, definition] of Object.entries(
    asObject(asObject(constrainedSampling).variants),
  )) {
    if (variant.startsWith(VARIANT) && typeof definition === "string")
      return { syntax: variant.slice(VARIANT.length), definition };
  }
  return undefined;
}

/** A function cannot enforce a grammar, so the model is shown it. */
export function withGrammarShown(schema: JsonObject, { syntax, definition }: Grammar): JsonObject {
  const description = `Text that matches this ${syntax} grammar:\n${definition}`;
  return { ...schema, properties: { input: { type: "string", description } } };
}
