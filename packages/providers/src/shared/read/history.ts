import type { Converted, Loss } from "@turnwire/core";
import type {
  Context,
  Message,
  Tool,
  ToolCall,
  ToolResultMessage,
  UserContentItem,
  UserMessage,
} from "@turnwire/types/chat";
import { isRecord } from "@turnwire/validators/internal";
import { isMadeUp } from "../call-ids.js";
import type { Format, JsonObject } from "../format.js";
import type { FromRequestOptions } from "../options.js";
import { Field, startReading } from "./field.js";
import { Reply } from "./reply.js";
import { refuse } from "./wrong-format.js";

/** `fromRequest`, given a format's decoder. */
export function readRequest(
  format: Format,
  decode: (body: Field, history: History) => void,
  body: unknown,
  options: FromRequestOptions,
): Converted<Context> {
  const losses: Loss[] = [];
  const field = new Field(
    body,
    startReading(format.eitherCase, (loss) => losses.push(loss)),
  );
  if (!isRecord(body) || !format.isRequest(body)) refuse(format, field, "a request");
  const model = options.model ?? field.get("model").string("");
  const history = new History(format, { provider: options.provider, model });
  decode(field, history);
  return { value: history.finish(), losses };
}

/** Builds a conversation from the messages of a request, in order. */
export class History {
  readonly #format: Format;
  readonly #options: FromRequestOptions;
  readonly #prompt: string[] = [];
  readonly #messages: Message[] = [];
  readonly #tools: Tool[] = [];
  readonly #callsById = new Map<string, ToolCall>();
  /** The last reply's calls that have no result yet. */
  readonly #waiting = new Set<ToolCall>();
  #reply: Reply | undefined;

  constructor(format: Format, options: FromRequestOptions) {
    this.#format = format;
    this.#options = options;
  }

  /** Instructions ahead of the conversation are its system prompt; later ones keep their place. */
  system(content: readonly UserContentItem[], where: Field): void {
    this.endReply();
    const texts = content.flatMap((item) =>
      item.type === "text" ? item.text : where.lose("an image in instructions has no counterpart"),
    );
    const text = texts.filter(Boolean).join("\n\n");
    if (!text) return;
    if (this.#messages.length === 0) this.#prompt.push(text);
    else this.#messages.push({ role: "system", content: text, timestamp: 0 });
  }

  user(content: UserMessage["content"]): void {
    this.endReply();
    this.#messages.push({ role: "user", content, timestamp: 0 });
  }

  /** The rest of a turn whose results were read. A turn of results alone leaves no user message. */
  userUnlessEmpty(content: UserContentItem[]): void {
    this.endReply();
    if (content.length > 0) this.user(content);
  }

  /** The reply being read. It stays open until another message comes, or `endReply`. */
  reply(): Reply {
    this.#reply ??= new Reply(this.#format, this.#options, this.#messages.length);
    return this.#reply;
  }

  endReply(): void {
    const message = this.#reply?.assemble();
    if (!message) return;
    this.#reply = undefined;
    this.#messages.push(message);
    this.#waiting.clear();
    for (const block of message.content) {
      if (block.type !== "toolCall") continue;
      this.#waiting.add(block);
      this.#callsById.set(this.#format.resultId?.(block.id) ?? block.id, block);
    }
  }

  /**
   * A result answers the call with its id.
   * Failing that, the first one waiting that has its name.
   */
  result(id: string, name: string, content: ToolResultMessage["content"], isError = false): void {
    this.endReply();
    const call = this.#callsById.get(id) ?? this.#firstWaiting(id, name);
    if (call) this.#waiting.delete(call);
    this.#messages.push({
      role: "toolResult",
      toolCallId: call?.id ?? id,
      toolName: call?.name ?? name,
      content,
      isError,
      timestamp: 0,
    });
  }

  /**
   * A tool from its definition's `name` and `description`.
   * With no schema, it takes no arguments.
   */
  tool(definition: Field, schema: Field, convert = (given: JsonObject): JsonObject => given): void {
    this.#tools.push({
      name: definition.get("name").string(),
      description: definition.get("description").string(""),
      parameters: convert(schema.object({ type: "object", properties: {} })),
    });
  }

  finish(): Context {
    this.endReply();
    const systemPrompt = this.#prompt.join("\n\n");
    return { systemPrompt, messages: this.#messages, tools: this.#tools };
  }

  #firstWaiting(id: string, name: string): ToolCall | undefined {
    for (const call of this.#waiting) {
      if ((!name || call.name === name) && (!id || isMadeUp(call.id))) return call;
    }
    return undefined;
  }
}
