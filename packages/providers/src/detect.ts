import { isRecord } from "@turnwire/validators/internal";
import { FORMATS } from "./formats.js";
import type { FormatName } from "./shared/format.js";

export type BodyKind = "request" | "response" | "event";

const TESTS = { response: "isResponse", request: "isRequest", event: "isEvent" } as const;

/**
 * The format of a request, a response or a stream's event; undefined if it is none of them.
 * Plain turns of text fit both Chat and Anthropic. They are Chat's unless a setting or the model says otherwise.
 */
export function detectFormat(body: unknown): FormatName | undefined {
  return detectBody(body)?.format;
}

export function detectBody(
  body: unknown,
  kinds: readonly BodyKind[] = ["response", "request", "event"],
): { format: FormatName; kind: BodyKind } | undefined {
  if (!isRecord(body)) return undefined;
  for (const kind of kinds) {
    const fitting = Object.values(FORMATS).filter((format) => format[TESTS[kind]](body));
    const format = fitting.find((each) => each.isLikely?.(body)) ?? fitting[0];
    if (format) return { format: format.name, kind };
  }
  return undefined;
}
