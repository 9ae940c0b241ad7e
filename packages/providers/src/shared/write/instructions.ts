import type { Context, SystemMessage } from "@turnwire/types/chat";

export function instructionText({ content }: SystemMessage): string {
  return typeof content === "string" ? content : paragraphs(content.map(({ text }) => text));
}

/**
 * The system prompt, then the text of the `folded` messages, then each section as it last stood.
 */
export function systemPromptOf(
  { systemPrompt, messages }: Context,
  folded: SystemMessage[],
): string {
  const sections = new Map<string, string>();
  for (const message of messages) {
    if (message.role !== "system") continue;
    for (const [name, text] of Object.entries(message.sections ?? {})) {
      if (text === null) sections.delete(name);
      else sections.set(name, text);
    }
  }
  return paragraphs([systemPrompt, ...folded.map(instructionText), ...sections.values()]);
}

function paragraphs(texts: string[]): string {
  return texts.filter((text) => text.trim()).join("\n\n");
}
