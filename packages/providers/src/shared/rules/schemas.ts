// Changes to the schemas of tools and replies that the rules of several makers need.
import type { Path } from "@turnwire/validators";
import { asObject } from "@turnwire/validators/internal";
import { asList, type JsonObject } from "../json.js";
import type { DeclaredTool } from "../write/tools.js";
import type { Draft, Rule } from "./rule.js";
import { type Edit, editSchemas, flattenRoot, UNIONS } from "./schema-edits.js";

export const REPLY_SCHEMA = ["options", "responseFormat", "schema"];

export function editToolSchemas(tools: DeclaredTool[], edit: Edit): void {
  for (const tool of tools)
    tool.parameters &&= editSchemas(tool.parameters, [...tool.path, "parameters"], edit);
}

export function editReplySchema({ options }: Draft, edit: Edit): void {
  const format = options.responseFormat;
  if (format?.schema)
    options.responseFormat = { ...format, schema: editSchemas(format.schema, REPLY_SCHEMA, edit) };
}

/** For a provider that refuses these keywords at the root of a tool's schema. */
export function flattenTools(refused: string[]): Pick<Rule, "remedy" | "mendSettings"> {
  return {
    remedy: "one object with the keys of all branches is sent, with the keyword in its description",
    mendSettings({ tools }, lose) {
      for (const tool of tools) {
        const { parameters = {}, path } = tool;
        const keywords = refused.filter((key) => key in parameters);
        for (const key of keywords) lose("rewritten", [...path, "parameters", key]);
        if (keywords.length > 0) tool.parameters = flattenRoot(parameters, keywords);
      }
    },
  };
}

export function hasType({ type }: JsonObject, wanted: string): boolean {
  return type === wanted || asList(type).includes(wanted);
}

export function allowsFurtherKeys(schema: JsonObject): boolean {
  const isObject = hasType(schema, "object") || schema.properties !== undefined;
  return isObject && schema.additionalProperties !== false;
}

/** Closing the objects of such a schema would make each refuse the keys of the others. */
export function isIntersection(schema: JsonObject): boolean {
  if (asList(schema.allOf).length > 1) return true;
  if (!schema.properties) return false;
  const branches = UNIONS.flatMap((union) => asList(schema[union])).map(asObject);
  return "$ref" in schema || branches.some(({ properties, $ref }) => properties ?? $ref);
}

/** The place of the first schema, at any depth, that passes `test`. */
export function findSchema(root: unknown, test: (schema: JsonObject) => boolean): Path | undefined {
  let found: Path | undefined;
  editSchemas(asObject(root), [], (schema, path) => {
    if (!found && test(schema)) found = path;
    return schema;
  });
  return found;
}
