import type { ResponseFormat } from "@turnwire/types/chat";
import { entry, type JsonObject, nest } from "../json.js";
import type { Field } from "../read/field.js";
import { type Setting, setting } from "./setting.js";

/** OpenAI requires a name. */
const DEFAULT_NAME = "response";

/** The two OpenAI formats differ only in the path, and in whether the schema has an object around it. */
export function openAIResponseFormat(path: string[], schemaPath: string[]): Setting {
  return setting("responseFormat", {
    id: path.join("."),
    path,
    read(body, hints) {
      const format = body.find(path);
      if (format.find(["type"]).is("json_object")) return { type: "json" };
      const holder = format.find(schemaPath);
      if (!holder.find(["schema"]).present || !format.get("type").is("json_schema"))
        return undefined;
      if (!holder.get("name").present) hints["~unnamedSchema"] = true;
      return {
        type: "json",
        schema: holder.get("schema").object(),
        ...readLabels(holder),
        ...readStrict(holder),
      };
    },
    write({ schema, name, description, strict }, { hints }) {
      if (!schema) return nest(path, { type: "json_object" });
      const named = entry("name", name ?? (hints["~unnamedSchema"] ? undefined : DEFAULT_NAME));
      const holder = {
        ...named,
        ...entry("description", description),
        schema,
        ...entry("strict", strict),
      };
      return nest(path, { type: "json_schema", ...nest(schemaPath, holder) });
    },
    differs: (format) => (format.schema ? undefined : withoutLabels(format)),
  });
}

export function readLabels(holder: Field): JsonObject {
  return {
    ...entry("name", holder.get("name").string("")),
    ...entry("description", holder.get("description").string("")),
  };
}

function readStrict(holder: Field): { strict?: boolean } {
  return holder.get("strict").present ? { strict: holder.get("strict").boolean() } : {};
}

/** `differs`, for a format that takes a schema alone. */
export function withoutLabels({ name, description }: ResponseFormat): string | undefined {
  return name || description ? "the schema's name and description are left out" : undefined;
}
