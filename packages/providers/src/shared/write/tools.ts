import type { Loss } from "@turnwire/core";
import type { Context, Tool } from "@turnwire/types/chat";
import type { JsonObject } from "../format.js";

/** A tool as every format sends it, and where the caller declared it. */
export interface DeclaredTool {
  name: string;
  description: string;
  parameters: JsonObject & { type: "object" };
  path: Loss["path"];
}

/** The tools that are left once every system message has added and removed its own. */
export function currentTools({ tools, messages }: Context, losses: Loss[]): DeclaredTool[] {
  const current = new Map<string, [Tool, Loss["path"]]>();
  for (const [index, tool] of tools.entries()) {
    const [, path] = current.get(tool.name) ?? [];
    if (path) losses.push({ path, reason: "a later tool has the same name" });
    current.set(tool.name, [tool, ["tools", index]]);
  }
  for (const [index, message] of messages.entries()) {
    if (message.role !== "system") continue;
    for (const { name } of message.toolsRemoved ?? []) current.delete(name);
    for (const [position, tool] of (message.toolsAdded ?? []).entries()) {
      current.set(tool.name, [tool, ["messages", index, "toolsAdded", position]]);
    }
  }
  return Array.from(current.values(), ([tool, path]) => declare(tool, path, losses));
}

function declare(tool: Tool, path: Loss["path"], losses: Loss[]): DeclaredTool {
  const { name, description, parameters } = tool;
  if (tool.constrainedSampling) {
    losses.push({
      path: [...path, "constrainedSampling"],
      reason: "sampling settings are not sent",
    });
  }
  if ((parameters.type ?? "object") !== "object") {
    const reason = 'arguments are always an object, so the type is sent as "object"';
    losses.push({ path: [...path, "parameters", "type"], reason });
  }
  return { name, description, parameters: { ...parameters, type: "object" }, path };
}
