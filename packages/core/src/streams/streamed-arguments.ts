import { type ParsedElementInfo, Tokenizer, TokenParser } from "@streamparser/json";
import type { ToolCall } from "@turnwire/types/chat";
import { isRecord, isRounded, LONG_NUMBER, setOwn } from "@turnwire/validators/internal";
import { MAX_ARGUMENT_DEPTH, MAX_NUMBER_LENGTH, MAX_SNAPSHOT_VALUES } from "./limits.js";

type Arguments = ToolCall["arguments"];

/** A tool call's arguments while their JSON text arrives. Each piece is parsed once. */
export class StreamedArguments {
  text = "";
  /** As far as the text has arrived and is valid. It grows in place. */
  value: Arguments = {};
  tooDeep = false;
  #unparsed = "";
  #values = 0;
  #stopped = false;
  readonly #tokenizer = new NumberWatchingTokenizer({ emitPartialTokens: true });
  /** The list whose last item is still arriving. The parser adds that item again once it is whole. */
  #unfinishedList: unknown[] | undefined;

  constructor() {
    const parser = new TokenParser({ emitPartialValues: true });
    parser.onValue = (element): void => this.#update(element);
    this.#tokenizer.onToken = (token): void => {
      this.#unfinishedList?.pop();
      this.#unfinishedList = undefined;
      parser.write(token);
    };
  }

  append(piece: string): void {
    this.text += piece;
    this.#unparsed += piece;
  }

  /** Brings `value` up to date with the text. */
  parse(): void {
    const piece = this.#unparsed;
    this.#unparsed = "";
    try {
      if (piece && !this.#stopped) this.#tokenizer.write(piece);
    } catch {
      // Models do write bad JSON. That is a fault of the call, which is marked when it ends.
      this.#stopped = true;
    }
  }

  /** Whether a number so far has lost digits in `value`. */
  hasRoundedNumber(): boolean {
    return this.#tokenizer.sawRoundedNumber;
  }

  /**
   * Whether any reader gets the same arguments from the text: it is a plain object, and has none
   * of the long numbers on which JSON parsers differ.
   */
  isPortable(): boolean {
    return !this.#stopped && !this.#tokenizer.sawLongNumber && /^\s*(\{|$)/.test(this.text);
  }

  /** A copy of `value`, or `value` itself once copying it for every piece would be quadratic. */
  snapshot(): Arguments {
    return this.#values > MAX_SNAPSHOT_VALUES ? this.value : (copyJson(this.value) as Arguments);
  }

  #update({ value, key, parent, stack, partial }: ParsedElementInfo): void {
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
  sawRoundedNumber = false;

  protected override parseNumber(digits: string): number {
    if (digits.length > MAX_NUMBER_LENGTH) throw new RangeError("stops the parser");
    this.sawLongNumber ||= LONG_NUMBER.test(digits);
    this.sawRoundedNumber ||= isRounded(digits);
    return Number(digits);
  }
}

/** Unlike `structuredClone`, this shares strings, which may be long. */
export function copyJson(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(copyJson);
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, copyJson(item)]));
}
