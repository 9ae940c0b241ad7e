import type { Message, UserMessage } from "@turnwire/types/chat";
import type { BashExecutionMessage, LogEntry, LogMessage } from "@turnwire/types/log";
import { unreachable } from "../unreachable.js";

/** The messages that an entry adds to the conversation. Most kinds of entry add none. */
export function messagesOfEntry(entry: LogEntry): LogMessage[] {
  switch (entry.type) {
    case "message":
      return [entry.message];
    case "custom_message": {
      const { customType, content, display } = entry;
      return [{ role: "custom", customType, content, display, timestamp: timeOf(entry) }];
    }
    case "branch_summary": {
      const { summary, fromId } = entry;
      return summary ? [{ role: "branchSummary", summary, fromId, timestamp: timeOf(entry) }] : [];
    }
    case "compaction": {
      const { summary, tokensBefore, systemMessage } = entry;
      return [
        ...(systemMessage ? [systemMessage] : []),
        { role: "compactionSummary", summary, tokensBefore, timestamp: timeOf(entry) },
      ];
    }
    case "session":
    case "session_info":
    case "model_change":
    case "thinking_level_change":
    case "usage":
    case "custom":
    case "context_edit":
    case "label":
      return [];
    default:
      return unreachable(entry);
  }
}

function timeOf({ timestamp }: LogEntry): number {
  return Date.parse(timestamp) || 0;
}

/**
 * A log's message as the model gets it. The agent's own kinds become user messages. Their texts
 * must equal pi's to the character, or a replay would not match the provider's prompt cache.
 */
export function toChatMessage(message: LogMessage): Message {
  const fromUser = (content: UserMessage["content"]): UserMessage => ({
    role: "user",
    content: typeof content === "string" ? [{ type: "text", text: content }] : content,
    timestamp: message.timestamp,
  });
  switch (message.role) {
    case "system":
    case "user":
    case "assistant":
    case "toolResult":
      return message;
    case "custom":
    case "hookMessage":
      return fromUser(message.content);
    case "bashExecution":
      return fromUser(describeCommand(message));
    case "branchSummary":
      return fromUser(
        `The following is a summary of a branch that this conversation came back from:\n\n<summary>\n${message.summary}</summary>`,
      );
    case "compactionSummary":
      return fromUser(
        `The conversation history before this point was compacted into the following summary:\n\n<summary>\n${message.summary}\n</summary>`,
      );
    default:
      return unreachable(message);
  }
}

function describeCommand(run: BashExecutionMessage): string {
  const output = run.output ? `\`\`\`\n${run.output}\n\`\`\`` : "(no output)";
  const failure = run.exitCode ? `Command exited with code ${run.exitCode}` : "";
  return [
    `Ran \`${run.command}\`\n${output}`,
    run.cancelled ? "(command cancelled)" : failure,
    run.truncated ? `[Output truncated${whereTheRestIs(run)}]` : "",
  ]
    .filter(Boolean)
    .join("\n\n");
}

function whereTheRestIs(run: BashExecutionMessage & { fullOutputError?: unknown }): string {
  if (run.fullOutputPath) return `. Full output: ${run.fullOutputPath}`;
  return run.fullOutputError ? `. Could not save the full output: ${run.fullOutputError}` : "";
}
