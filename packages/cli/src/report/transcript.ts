import { type Part, partsOf } from "@turnwire/core";
import { unreachable } from "@turnwire/core/internal";
import type {
  AssistantMessage,
  Context,
  Message,
  SystemMessage,
  ToolCall,
  ToolResultMessage,
} from "@turnwire/types/chat";
import type { BashExecutionMessage, LogMessage } from "@turnwire/types/log";
import { numberText } from "@turnwire/validators/internal";
import { formatCount, toJson } from "../write/text.js";
import { describeFile } from "./describe-file.js";
import type { Page } from "./page.js";

/** A message, or a line about something that happened between two. */
export type Step = LogMessage | { readonly role: "event"; readonly text: string };

/** Arguments up to this long share a line with the tool's name. */
const INLINE_ARGUMENTS = 80;

/** Why a reply is incomplete, by its stop reason. */
const UNFINISHED: Partial<Record<AssistantMessage["stopReason"], string>> = {
  error: "error",
  aborted: "aborted",
  length: "cut off at the token limit",
  pending: "unfinished",
  deferred: "deferred",
};

/** A Context's system prompt and tools as a first message, then its messages. */
export function stepsOfContext({ systemPrompt, tools, messages }: Context): Step[] {
  if (!systemPrompt && tools.length === 0) return messages;
  return [{ role: "system", content: systemPrompt, toolsAdded: tools, timestamp: 0 }, ...messages];
}

/** Lays a conversation out for a person, with each result under its call. */
export class Transcript {
  readonly #results = new Map<ToolCall, ToolResultMessage>();
  readonly #answers = new Set<ToolResultMessage>();

  constructor(
    steps: readonly Step[],
    private readonly page: Page,
  ) {
    // Ids may repeat, so a result answers the first open call of the last reply that has its id.
    const open = new Map<string, ToolCall[]>();
    for (const step of steps) {
      if (step.role === "assistant") {
        const calls = step.content.filter((block) => block.type === "toolCall");
        for (const { id } of calls) open.set(id, []);
        for (const call of calls.reverse()) open.get(call.id)?.push(call);
      } else if (step.role === "toolResult") {
        const call = open.get(step.toolCallId)?.pop();
        if (call) this.#results.set(call, step);
        if (call) this.#answers.add(step);
      }
    }
  }

  /** Adds a step to the page. A result that was shown with its call adds nothing. */
  add(step: Step): void {
    const { page } = this;
    switch (step.role) {
      case "event":
        page.heading(`· ${step.text}`, "dim");
        break;
      case "system":
        this.#addSystem(step);
        break;
      case "user":
        page.heading("user", "cyan", formatTime(step));
        this.#addParts(step, 1);
        break;
      case "assistant":
        this.#addReply(step);
        break;
      case "toolResult":
        if (this.#answers.has(step)) return;
        page.heading("tool", "yellow", step.toolName, "a result without a call");
        this.#addResult(step, 1);
        break;
      case "bashExecution":
        this.#addCommand(step);
        break;
      case "custom":
      case "hookMessage":
        page.heading("extension", "magenta", step.customType, formatTime(step));
        this.#addParts({ role: "user", content: step.content, timestamp: 0 }, 1);
        break;
      case "branchSummary":
        page.heading("summary of a branch that was left", "magenta", formatTime(step));
        page.text(step.summary, 1);
        break;
      case "compactionSummary":
        page.heading("compaction", "magenta", `${formatCount(step.tokensBefore)} tokens before`);
        page.text(step.summary, 1);
        break;
      default:
        unreachable(step);
    }
  }

  #addSystem(message: SystemMessage): void {
    const { page } = this;
    page.heading("system", "magenta", formatTime(message));
    this.#addParts(message, 1);
    for (const [name, text] of Object.entries(message.sections ?? {})) {
      page.label(`[section ${name}${text === null ? " removed" : ""}]`, 1, "dim");
      page.text(text ?? "", 2);
    }
    const changes = { tools: message.toolsAdded, "tools removed": message.toolsRemoved };
    for (const [change, tools = []] of Object.entries(changes)) {
      const names = tools.map(({ name }) => name).join(", ");
      if (tools.length > 0) page.label(`[${change}: ${names}]`, 1, "dim");
    }
  }

  #addReply(reply: AssistantMessage): void {
    const model = [reply.provider, reply.model || reply.responseModel].filter(Boolean).join("/");
    this.page.heading("assistant", "green", model, formatTime(reply));
    this.#addParts(reply, 1);
    const problem = UNFINISHED[reply.stopReason];
    if (problem) this.page.label(`✗ ${problem}`, 1, "red");
    this.page.excerpt(reply.errorMessage ?? "", 2, "red");
  }

  #addCommand(run: BashExecutionMessage): void {
    const { page } = this;
    page.heading("shell", "cyan", formatTime(run));
    page.text(`$ ${run.command}`, 1);
    page.excerpt(run.output, 2);
    if (run.cancelled) page.label("✗ cancelled", 1, "red");
    else if (run.exitCode) page.label(`✗ exit status ${run.exitCode}`, 1, "red");
  }

  #addParts(message: Message, depth: number): void {
    for (const part of partsOf(message)) this.#addPart(part, depth, message.role === "toolResult");
  }

  #addPart(part: Part, depth: number, isResult: boolean): void {
    const { page } = this;
    switch (part.type) {
      case "text":
        page[isResult ? "excerpt" : "text"](part.text, depth);
        for (const { title, url } of part.citations ?? []) {
          page.label(`[${["source", title, url].filter(Boolean).join(" · ")}]`, depth, "dim");
        }
        break;
      case "thinking":
        page.label(part.redacted ? "[thinking, redacted]" : "[thinking]", depth, "dim");
        page.text(part.redacted ? "" : part.thinking, depth + 1, "dim");
        break;
      case "toolCall":
        this.#addCall(part, depth);
        break;
      case "image":
      case "file":
        page.label(`[${describeFile(part)}]`, depth, "blue");
        break;
      case "provider":
        page.label(`[${part.format} ${part.kind}]`, depth, "blue");
        page.excerpt(toJson(part.data), depth + 1, "dim");
        break;
      default:
        unreachable(part);
    }
  }

  #addCall(call: ToolCall, depth: number): void {
    const { page } = this;
    const json = toJson(call.arguments);
    const isShort = json.length <= INLINE_ARGUMENTS;
    page.label(`→ ${call.name}${isShort ? ` ${json}` : ""}`, depth, "yellow");
    for (const [key, value] of isShort ? [] : Object.entries(call.arguments)) {
      const text = typeof value === "string" ? value : numberText(call.arguments, key);
      page.excerpt(`${key}: ${text ?? toJson(value)}`, depth + 2);
    }
    if (call.argumentsError) page.excerpt(`✗ ${call.argumentsError}`, depth + 1, "red");
    const result = this.#results.get(call);
    if (result) this.#addResult(result, depth + 1);
    else page.label("← no result", depth + 1, "dim");
  }

  #addResult(result: ToolResultMessage, depth: number): void {
    if (result.isError) this.page.label("✗ error", depth, "red");
    else this.page.label("← result", depth, "dim");
    this.#addParts(result, depth + 1);
  }
}

/** In UTC, so that a file reads the same everywhere. Empty if there is no time. */
function formatTime({ timestamp }: LogMessage): string {
  // `toJSON` gives null for a time that is out of range.
  const time = timestamp > 0 ? new Date(timestamp).toJSON() : null;
  return time?.replace("T", " ").replace(/\.\d+Z/, " UTC") ?? "";
}
