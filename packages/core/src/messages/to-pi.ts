import type {
  Context,
  ContextInput,
  ContextSnake,
  FilePart,
  Message,
  SystemMessage,
  Tool,
} from "@turnwire/types/chat";
import type { Path } from "@turnwire/validators";
import { ContextSchema } from "@turnwire/validators/chat";
import { type Converted, createLoss, type Loss } from "../loss.js";
import { contentParts, type Part } from "./parts.js";

const PLACEHOLDER = "[A part of this message was left out.]";

/**
 * A context that pi_llm accepts. Files become images or text where they can, system messages move
 * to `systemPrompt` and `tools`, and the rest is left out. A message with only pi's kinds stays as
 * it is. Throws `ValidationError` for a malformed context.
 */
export function toPi(input: ContextInput | ContextSnake): Converted<Context> {
  const context = ContextSchema.parse(input);
  const losses: Loss[] = [];
  const messages: Message[] = [];
  const instructions: SystemMessage[] = [];
  for (const [index, message] of context.messages.entries()) {
    const path = ["messages", index];
    if (message.role === "system") {
      losses.push(
        createLoss(
          "rewritten",
          path,
          "pi_llm has no system messages, so it is now in systemPrompt and tools",
        ),
      );
    }
    const converted = convertEnding(convertContent(message, path, losses), path, losses);
    if (converted.role === "system") instructions.push(converted);
    else messages.push(converted);
  }
  return { value: { ...applyInstructions(context, instructions), messages }, losses };
}

function convertContent(message: Message, path: Path, losses: Loss[]): Message {
  if (typeof message.content === "string") return message;
  const content = message.content.flatMap((part, index): Part | [] => {
    if (part.type !== "file" && part.type !== "provider") return part;
    const place = [...path, "content", index];
    const converted = part.type === "file" && convertFile(part, message.role);
    losses.push(
      converted
        ? createLoss(
            "rewritten",
            place,
            `pi_llm has no file part, so it is now ${converted.type} content`,
          )
        : createLoss("dropped_content", place, `pi_llm has no ${part.type} part`),
    );
    return converted || [];
  });
  // Providers refuse a user's turn that is empty.
  if (message.role === "user" && content.length === 0 && message.content.length > 0) {
    content.push({ type: "text", text: PLACEHOLDER });
  }
  return { ...message, content } as Message;
}

function convertFile(
  { text, data, mimeType = "" }: FilePart,
  role: Message["role"],
): Part | undefined {
  if (text !== undefined) return { type: "text", text };
  const isImage = data !== undefined && mimeType.startsWith("image/") && mimeType !== "image/*";
  const holdsImages = role === "user" || role === "toolResult";
  return isImage && holdsImages ? { type: "image", data, mimeType } : undefined;
}

function convertEnding(message: Message, path: Path, losses: Loss[]): Message {
  if (message.role !== "assistant") return message;
  const { stopReason } = message;
  if (stopReason !== "pending" && stopReason !== "deferred") return message;
  losses.push(createLoss("rewritten", [...path, "stopReason"], `"${stopReason}" became "aborted"`));
  return { ...message, stopReason: "aborted" };
}

/** The prompt and the tools as they stand after the last system message. */
function applyInstructions(context: Context, messages: SystemMessage[]): Context {
  if (messages.length === 0) return context;
  const texts = [context.systemPrompt];
  const sections = new Map<string, string>();
  const tools = new Map<string, Tool>(context.tools.map((tool) => [tool.name, tool]));
  for (const message of messages) {
    for (const part of contentParts(message)) if (part.type === "text") texts.push(part.text);
    for (const [name, text] of Object.entries(message.sections ?? {})) {
      if (text === null) sections.delete(name);
      else sections.set(name, text);
    }
    for (const { name } of message.toolsRemoved ?? []) tools.delete(name);
    for (const tool of message.toolsAdded ?? []) tools.set(tool.name, tool);
  }
  const systemPrompt = [...texts, ...sections.values()].filter(Boolean).join("\n\n");
  return { ...context, systemPrompt, tools: [...tools.values()] };
}
