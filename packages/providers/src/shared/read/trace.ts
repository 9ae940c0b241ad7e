import type { Option } from "../settings/setting.js";
import type { Field } from "./field.js";

/** Where a message was read, and each of its parts. */
export interface MessageSource {
  message: Field | undefined;
  parts: Field[];
}

/** Where in a body each thing of a conversation was read, in the conversation's order. */
export class Trace {
  readonly messages: MessageSource[] = [];
  /** The messages that became the system prompt. */
  readonly instructions: MessageSource[] = [];
  readonly tools: Field[] = [];
  readonly serverTools: Field[] = [];
  readonly options = new Map<Option, Field>();
  #latest: MessageSource | undefined;

  begin(list: "messages" | "instructions"): void {
    this.#latest = { message: undefined, parts: [] };
    this[list].push(this.#latest);
  }

  /** Says where the latest message was read. `content` is a string, a list, or some of a list's items. */
  note(message: Field, content: Field | Field[] = []): void {
    if (!this.#latest) return;
    this.#latest.message ??= message;
    for (const part of Array.isArray(content) ? content : content.oneOrMore())
      this.#latest.parts.push(part);
  }
}
