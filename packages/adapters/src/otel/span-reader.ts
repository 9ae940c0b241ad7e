import type { Loss, LossCode } from "@turnwire/core";
import { createLoss } from "@turnwire/core/internal/loss";
import { parseJson } from "@turnwire/core/internal/parse-json";
import { describeValue } from "@turnwire/validators/internal/describe";
import { Cursor } from "../shared/cursor.js";
import { ALIASES, ATTRIBUTES, type AttributeName } from "./attributes.js";

/** The code for a `gen_ai` attribute that is not read. The first that matches applies. */
const UNREAD_CODES: readonly [RegExp, LossCode][] = [
  [/^gen_ai\.request\./, "dropped_setting"],
  [/^gen_ai\.(prompt|completion)($|\.\d)/, "dropped_content"],
  [/^gen_ai\./, "dropped_metadata"],
];

/** A span's attributes, and the losses of reading them. */
export class SpanReader {
  readonly attributes: Cursor;
  readonly losses: Loss[] = [];

  constructor(attributes: unknown) {
    this.attributes = new Cursor(attributes).checkDepth();
    this.attributes.object();
  }

  get(name: AttributeName): Cursor {
    const attribute = this.attributes.get(ATTRIBUTES[name]);
    const alias = this.attributes.get(ALIASES[name] ?? ATTRIBUTES[name]);
    return attribute.optional ?? alias;
  }

  /** The objects of an attribute that holds content, as JSON text or structured. */
  list(name: AttributeName): Cursor[] {
    const attribute = this.get(name);
    if (typeof attribute.value !== "string") return attribute.optional?.objects() ?? [];
    const value = parseJson(attribute.value);
    if (value !== undefined) return new Cursor(value, attribute.path).checkDepth().objects();
    const detail = "expected JSON; a limit on the length of attributes may have cut it";
    return attribute.fail("invalid_json", detail);
  }

  report(code: LossCode, source: Cursor, reason: string): void {
    this.losses.push(createLoss(code, source.path, reason));
  }

  reportUnreadKeys(source: Cursor): void {
    for (const key of Object.keys(source.unread()))
      this.#reportKey("dropped_metadata", source, key);
  }

  reportUnreadAttributes(): void {
    for (const name of Object.keys(this.attributes.unread())) {
      const [, code] = UNREAD_CODES.find(([pattern]) => pattern.test(name)) ?? [];
      if (code) this.#reportKey(code, this.attributes, name);
    }
  }

  #reportKey(code: LossCode, owner: Cursor, key: string): void {
    this.report(code, owner.peek(key), `${describeValue(key)} has no counterpart`);
  }
}
