// Responses has tools that the client runs and whose arguments the API defines. Any other API
// gets them as functions with these schemas.
import { isRecord } from "@turnwire/validators/internal";
import type { JsonObject } from "../json.js";

export type BuiltIn = "apply_patch" | "local_shell" | "shell" | "tool_search";

export function isBuiltIn(type: unknown): type is BuiltIn {
  return (
    type === "apply_patch" || type === "local_shell" || type === "shell" || type === "tool_search"
  );
}

/** Whether arguments have the one object that a patch or a shell call consists of. */
export function fitsCall(type: string, { operation, action }: JsonObject): boolean {
  if (type === "apply_patch_call") return isRecord(operation);
  return !type.endsWith("shell_call") || isRecord(action);
}

/** A client declares the schema of its own `tool_search`. */
export function builtInSchema(type: Exclude<BuiltIn, "tool_search">): JsonObject {
  const text = { type: "string" };
  const timeout_ms = { type: "integer" };
  switch (type) {
    case "apply_patch":
      return holding("operation", "Creates, updates or deletes one file.", ["type", "path"], {
        type: { type: "string", enum: ["create_file", "update_file", "delete_file"] },
        path: text,
        diff: {
          type: "string",
          description:
            'Needed to create or update. For a new file, each of its lines after "+". For an update, hunks that start with "@@", whose lines start with " ", "-" or "+".',
        },
      });
    case "local_shell":
      return holding(
        "action",
        "Runs one program on the user's machine.",
        ["type", "command", "env"],
        {
          type: { type: "string", enum: ["exec"] },
          command: { type: "array", items: text, description: "The program and its arguments." },
          env: { type: "object", additionalProperties: text },
          working_directory: text,
          timeout_ms,
        },
      );
    case "shell":
      return holding("action", "Runs shell commands, in order.", ["commands"], {
        commands: { type: "array", items: text },
        max_output_length: { type: "integer" },
        timeout_ms,
      });
  }
}

function holding(
  key: string,
  description: string,
  required: string[],
  properties: JsonObject,
): JsonObject {
  return {
    type: "object",
    properties: { [key]: { type: "object", description, properties, required } },
    required: [key],
  };
}
