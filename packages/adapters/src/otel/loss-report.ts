import type { Loss, LossCode } from "@turnwire/core";
import { createLoss, hasOnlyHints } from "@turnwire/core/internal";
import type { Path } from "@turnwire/validators";
import { describeValue, isRecord } from "@turnwire/validators/internal";
import { type Fields, findKey } from "../shared/fields.js";

/** Keys that a model reads. Any other that is left out is a setting, or data about the content. */
const CONTENT_KEYS = new Set(["sections", "toolsAdded", "toolsRemoved"]);

/** Collects the losses of writing a span. Takes camelCase paths, and spells them as the input does. */
export class LossReport {
  readonly losses: Loss[] = [];
  readonly #input: unknown;

  constructor(input: unknown) {
    this.#input = input;
  }

  add(code: LossCode, path: Path, reason: string): void {
    this.losses.push(createLoss(code, this.#spell(path), reason));
  }

  /** Reports each key of `rest` that says anything. */
  addKeys(rest: object, path: Path, code: LossCode = "dropped_metadata"): void {
    for (const [key, value] of Object.entries(rest)) {
      if (value === undefined || (key === "providerData" && hasOnlyHints(value))) continue;
      const reason = `the conventions have no place for ${describeValue(key)}`;
      this.add(CONTENT_KEYS.has(key) ? "dropped_content" : code, [...path, key], reason);
    }
  }

  #spell(path: Path): Path {
    let value = this.#input;
    return path.map((step) => {
      const key =
        typeof step === "string" && isRecord(value) ? (findKey(value, step) ?? step) : step;
      value = (value as Fields | undefined)?.[key];
      return key;
    });
  }
}
