import { type ParsedElementInfo, Tokenizer, TokenParser } from "@streamparser/json";
import type { ToolCall } from "@turnwire/types/chat";
import { findTooDeep, isRecord, MAX_DEPTH, setOwn } from "@turnwire/validators/internal";

type Arguments = ToolCall["arguments"];

/** Leaves room for what holds the arguments: an event, its message, the content and the call. */
export const MAX_ARGUMENT_DEPTH = MAX_DEPTH - 4;
const MAX_SNAPSHOT_VALUES = 1000;
const MAX_NUMBER_LENGTH = 1000;

/** A tool call's arguments while their JSON text arrives. Each piece is parsed once. */
export class StreamedArguments {
  text = "";
  /** As far as the text has arrived and is valid. It grows in place. */
  value: Arguments = {};
  tooDeep = false;
  #values = 0;
  #stopped = false;
  readonly #tokenizer = new NumberWatchingTokenizer({ emitPartialTokens: true });
  /** The list whose last item is still arriving. The parser adds that item again once it is whole. */
  #unfinishedList: unknown[] | undefined;

  constructor() {
    const parser = new TokenParser({ emitPartialValues: true });
    parser.onValue = (element): void => this.#show(element);
    this.#tokenizer.onToken = (token): void => {
      this.#unfinishedList?.pop();
      this.#unfinishedList = undefined;
      parser.write(token);
    };
  }

  append(piece: string): void {
    this.text += piece;
    try {
      if (!this.#stopped) this.#tokenizer.write(piece);
    } catch {
      // Models do write bad JSON. That is a fault of the call, which is marked when it ends.
      this.#stopped = true;
    }
  }

  /** The arguments, if the text so far is a whole JSON object. No text at all means `{}`. */
  whole(): Arguments | undefined {
    try {
      const value: unknown = this.text.trim() ? JSON.parse(this.text) : {};
      // Unless it stopped, the parser has checked the depth.
      return isRecord(value) && !(this.#stopped && findTooDeep(value)) ? value : undefined;
    } catch {
      return undefined;
    }
  }

  /** Whether the text may hold a number, such as a 19-digit id, that some JSON parsers round. */
  hasLongNumber(): boolean {
    return this.#stopped || this.#tokenizer.sawLongNumber;
  }

  /** A copy of `value`, or `value` itself once copying it for every piece would be quadratic. */
  snapshot(): Arguments {
    return this.#values > MAX_SNAPSHOT_VALUES ? this.value : (copyJson(this.value) as Arguments);
  }

  #show({ value, key, parent, stack, partial }: ParsedElementInfo): void {
    if (stack.length > MAX_ARGUMENT_DEPTH) {
      this.tooDeep = true;
      throw new RangeError("stops the parser");
    }
    if (stack.length === 1 && isRecord(parent)) this.value = parent;
    if (!partial) this.#values++;
    if (!partial || value === undefined) return;
    if (Array.isArray(parent)) {
      parent.push(value);
      this.#unfinishedList = parent;
    } else if (parent) {
      setOwn(parent, String(key), value);
    }
  }
}

class NumberWatchingTokenizer extends Tokenizer {
  sawLongNumber = false;

  protected override parseNumber(digits: string): number {
    // An unfinished number is reread after every piece, so an endless one is cut off.
    if (digits.length > MAX_NUMBER_LENGTH) throw new RangeError("stops the parser");
    this.sawLongNumber ||= /[\d.]{16}|[eE][+-]?\d{3}/.test(digits);
    return Number(digits);
  }
}

/** Unlike `structuredClone`, this shares strings, which may be long. */
export function copyJson(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(copyJson);
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, copyJson(item)]));
}
