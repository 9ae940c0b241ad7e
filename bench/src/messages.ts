import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { MessageInput } from "turnwire/types/chat";
import { MessageSchema } from "turnwire/validators/chat";

export interface Messages {
  origin: string;
  /** The same conversation in each spelling, one line of JSON to a message. */
  camel: string[];
  snake: string[];
}

export function loadMessages(corpus = process.env.TURNWIRE_CORPUS): Messages {
  if (!corpus) return madeUpMessages();
  const lines = (name: string): string[] =>
    readFileSync(join(corpus, "pi", name), "utf8")
      .trimEnd()
      .split("\n");
  return { origin: "real", camel: lines("messages.jsonl"), snake: lines("messages.snake.jsonl") };
}

/** An agent at work: mostly tool calls and their results, of about a kilobyte each. */
function madeUpMessages(): Messages {
  const messages = Array.from({ length: 100 }, (_, turn) => [
    { role: "user", content: prose(turn, 2), timestamp: 1767225600000 + turn },
    ...[0, 1, 2, 3].flatMap((step) => toolUse(turn * 4 + step)),
  ]).flatMap((turn) => turn.map((message) => MessageSchema.parse(message)));
  return {
    origin: "generated",
    camel: messages.map((message) => JSON.stringify(message)),
    snake: messages.map((message) => JSON.stringify(MessageSchema.toSnakeCase(message))),
  };
}

function toolUse(step: number): MessageInput[] {
  const [id, timestamp] = [`call_${step}`, 1767225600000 + step];
  const text = (sentences: number): { type: "text"; text: string } => ({
    type: "text",
    text: prose(step, sentences),
  });
  return [
    {
      role: "assistant",
      content: [
        text(step % 4),
        { type: "toolCall", id, name: "read", arguments: { file_path: id } },
      ],
      api: "anthropic-messages",
      provider: "anthropic",
      model: "claude-sonnet-4-5",
      usage: { input: step, output: 80, cacheRead: step * 90, cost: { total: step / 7000 } },
      stopReason: "toolUse",
      timestamp,
    },
    { role: "toolResult", toolCallId: id, toolName: "read", content: [text(step % 60)], timestamp },
  ];
}

function prose(seed: number, sentences: number): string {
  return `Line ${seed}: "high tide" is at 14:05, and the sea is calm.\n`.repeat(sentences + 1);
}
