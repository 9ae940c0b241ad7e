import type { Loss, LossCode } from "@turnwire/core";
import type { Field } from "@turnwire/core/internal";
import { parseJson } from "@turnwire/core/internal";
import { describeValue } from "@turnwire/validators/internal";
import { fieldOf } from "../shared/read.js";
import { ALIASES, ATTRIBUTES, type AttributeName } from "./attributes.js";

/** The code for a `gen_ai` attribute that is not read. The first that matches applies. */
const UNREAD_CODES: readonly [RegExp, LossCode][] = [
  [/^gen_ai\.request\./, "dropped_setting"],
  [/^gen_ai\.(prompt|completion)($|\.\d)/, "dropped_content"],
  [/^gen_ai\./, "dropped_metadata"],
];

/** A span's attributes, and the losses of reading them. */
export class SpanReader {
  readonly losses: Loss[] = [];
  readonly attributes: Field;

  constructor(attributes: unknown) {
    this.attributes = fieldOf(attributes, this.losses);
    this.attributes.object();
  }

  get(name: AttributeName): Field {
    const names = [ATTRIBUTES[name], ALIASES[name] ?? ATTRIBUTES[name]] as const;
    this.attributes.skip(names);
    return this.attributes.get(names[0]).optional ?? this.attributes.get(names[1]);
  }

  /** The objects of an attribute that holds content, as JSON text or structured. */
  list(name: AttributeName): Field[] {
    const attribute = this.get(name);
    if (typeof attribute.value !== "string") return attribute.optional?.objects() ?? [];
    const value = attribute.checkDepth(parseJson(attribute.value));
    if (value !== undefined) return attribute.withValue(value).objects();
    const detail = "expected JSON; a limit on the length of attributes may have cut it";
    return attribute.fail("invalid_json", detail);
  }

  reportUnreadAttributes(): void {
    reportUnreadKeys(
      this.attributes,
      (name) => UNREAD_CODES.find(([pattern]) => pattern.test(name))?.[1],
    );
  }
}

/** Reports each key that was not read, unless `codeOf` gives it no code. */
export function reportUnreadKeys(
  owner: Field,
  codeOf = (_key: string): LossCode | undefined => "dropped_metadata",
): void {
  const unread = owner.rest(true);
  for (const [key, field] of owner.entries()) {
    const code = Object.hasOwn(unread, key) && codeOf(key);
    if (code) field.lose(code, `${describeValue(key)} has no counterpart`);
  }
}
