import { messagesOfEntry, unreachable } from "@turnwire/core/internal";
import type { LogEntry } from "@turnwire/types/log";
import type { Step } from "./transcript.js";

/** What `show` prints of a log's entry. `lineOf` finds the line of the entry that an id names. */
export function stepsOfEntry(entry: LogEntry, lineOf: (id: string) => number | undefined): Step[] {
  const text = describeEvent(entry, (id) => {
    const line = lineOf(id);
    return line === undefined ? `the entry ${id}` : `the entry on line ${line}`;
  });
  return text ? [{ role: "event", text }] : messagesOfEntry(entry);
}

/** Undefined for the entries that hold messages. */
function describeEvent(entry: LogEntry, name: (id: string) => string): string | undefined {
  switch (entry.type) {
    case "session":
      return `session ${entry.id} in ${entry.cwd}`;
    case "session_info":
      return entry.name ? `session named ${entry.name}` : "session name cleared";
    case "model_change":
      return `model set to ${entry.provider}/${entry.modelId}`;
    case "thinking_level_change":
      return `thinking level set to ${entry.thinkingLevel}`;
    case "usage":
      return `tokens spent on ${entry.kind} with ${entry.provider}/${entry.model}`;
    case "custom":
      return `extension state saved: ${entry.customType}`;
    case "context_edit":
      return `context edit: ${name(entry.targetId)} is ${entry.replacement === null ? "removed" : "replaced"}`;
    case "label":
      return `${name(entry.targetId)} is ${entry.label ? `labelled ${entry.label}` : "no longer labelled"}`;
    case "message":
    case "custom_message":
    case "branch_summary":
    case "compaction":
      return undefined;
    default:
      return unreachable(entry);
  }
}
