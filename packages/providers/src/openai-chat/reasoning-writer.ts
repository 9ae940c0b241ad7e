import { dataKeys } from "@turnwire/core/internal";
import { sameJson } from "@turnwire/validators/internal";
import { asList, type JsonObject, merge } from "../shared/json.js";
import type { Report, Text, Thinking } from "../shared/prepared-parts.js";
import { type FormatData, hintsOf } from "../shared/provider-data.js";
import { writePart } from "./parts.js";
import { REASONING_KEYS, writeReasoning } from "./reasoning.js";

/** Streams thinking under the key that it came in, or else as `reasoning_content`. */
export class ReasoningWriter {
  readonly #send: (delta: JsonObject) => void;
  #blocks = 0;
  /** The key under which text last went out. */
  #key: string | undefined;
  #earlyDetails: unknown[] = [];

  constructor(send: (delta: JsonObject) => void) {
    this.#send = send;
  }

  open({ formatData }: Thinking): void {
    this.#blocks++;
    this.#sendEarly(formatData["~details"]);
  }

  add(part: Thinking, text: string): void {
    this.#key = ownKeyOf(part) ?? "reasoning_content";
    if (this.#key === "content") this.#sendPart(part, text, hintsOf(part.formatData));
    else this.#send({ [this.#key]: text });
  }

  close(whole: Thinking): void {
    this.#sendEarly(writeReasoning(whole)?.reasoning_details);
  }

  /** Sends what only the final message tells of a block. */
  finish(part: Thinking, report: Report | undefined): void {
    const { formatData, path } = part;
    const own = ownKeyOf(part);
    if (own && this.#key && own !== this.#key)
      report?.("rewritten", path, `it is sent as ${this.#key}, since ${own} was named too late`);
    if (own !== "content" || (this.#key ?? own) !== own) reportUnsentKeys(part, report);
    else if (dataKeys(formatData).length > 0) this.#sendPart(part, "", formatData);
  }

  /** The final details without those that went out early. */
  unsentDetails(details: unknown, report: Report | undefined): unknown[] {
    const [all, early] = [asList(details), this.#earlyDetails];
    if (sameJson(all.slice(0, early.length), early)) return all.slice(early.length);
    report?.("warning", ["content"], "reasoning details were sent before the reply revised them");
    return all;
  }

  /** A first block without text keeps its place only if its details go out before what follows. */
  #sendEarly(details: unknown): void {
    const isFirst = this.#blocks === 1 && !this.#key && this.#earlyDetails.length === 0;
    if (!isFirst || asList(details).length === 0) return;
    this.#earlyDetails = asList(details);
    this.#send({ reasoning_details: details });
  }

  /** Mistral streams thinking as parts of a `content` list. */
  #sendPart(part: Thinking, thinking: string, formatData: FormatData): void {
    this.#send({ content: [writePart(merge(part, { thinking, formatData }))] });
  }
}

export function reportUnsentKeys(
  { formatData, path }: Text | Thinking,
  report: Report | undefined,
): void {
  if (dataKeys(formatData).length === 0) return;
  const reason = "a stream has this as a string, which has no place for its own keys";
  report?.("dropped_metadata", [...path, "providerData", "openai-chat"], reason);
}

function ownKeyOf({ formatData, thinkingSignature }: Thinking): string | undefined {
  if (formatData["~inContent"]) return "content";
  return REASONING_KEYS.find((key) => key === (formatData["~field"] ?? thinkingSignature));
}
