import type { Converted } from "@turnwire/core";
import { addProviderData, countTokens } from "@turnwire/core/internal";
import type { AssistantMessage } from "@turnwire/types/chat";
import { asObject, isRecord } from "@turnwire/validators/internal";
import type { Format } from "../shared/format.js";
import { isEmpty, type JsonObject } from "../shared/json.js";
import type { FromResponseOptions } from "../shared/options.js";
import { providerError } from "../shared/read/provider-error.js";
import { readResponse } from "../shared/read/response.js";

/** How one vendor's batch API wraps each response. The body may be in any format that it serves. */
interface Envelope {
  fits(row: JsonObject): boolean;
  readonly bodyPath: readonly [string] | readonly [string, string];
  /** Why the request failed, if the row says so outside the body. */
  failure(row: JsonObject): unknown;
}

const ENVELOPES: readonly Envelope[] = [
  // Anthropic
  {
    fits: (row) => "custom_id" in row && isRecord(row.result),
    bodyPath: ["result", "message"],
    failure({ result }): string | undefined {
      const { type, error } = asObject(result);
      if (type === "succeeded") return undefined;
      return (
        providerError(error) ?? providerError({ error }) ?? `The batch request was not run: ${type}`
      );
    },
  },
  // Vertex AI, which repeats the request
  {
    fits: (row) => isRecord(row.request) && ("status" in row || "response" in row),
    bodyPath: ["response"],
    failure: ({ status }) => status,
  },
  // OpenAI, and the vendors that follow it
  {
    fits: (row) => "custom_id" in row && ("response" in row || "error" in row),
    bodyPath: ["response", "body"],
    failure(row): string | undefined {
      const { status_code: status, body } = asObject(row.response);
      const byStatus =
        Number(status) >= 400 ? `The request failed with status ${status}` : undefined;
      return providerError(row) ?? providerError(body) ?? byStatus;
    },
  },
  // The Gemini API: a line of a results file, or an inlined response
  {
    fits: (row) => ("key" in row || "metadata" in row) && ("response" in row || "error" in row),
    bodyPath: ["response"],
    failure: providerError,
  },
  // Bedrock
  {
    fits: (row) => "recordId" in row && ("modelOutput" in row || "error" in row),
    bodyPath: ["modelOutput"],
    failure: (row) => asObject(row.error).errorMessage ?? providerError(row),
  },
];

/** One row of a batch's results, taken apart. */
export interface BatchResult {
  /** The response, or an error body in place of one. */
  readonly body: unknown;
  readonly bodyPath: readonly string[];
  /** All else that the row has, such as `custom_id`. */
  readonly rest: JsonObject;
}

export function findBatchResult(row: unknown): BatchResult | undefined {
  if (!isRecord(row)) return undefined;
  const envelope = ENVELOPES.find(({ fits }) => fits(row));
  if (!envelope) return undefined;
  const { bodyPath } = envelope;
  const body = bodyPath.reduce<unknown>((value, key) => asObject(value)[key], row);
  const failure = envelope.failure(row) || (isEmpty(asObject(body)) && "The row holds no response");
  // A failed row keeps its body, which may say more than the message does.
  if (failure) return { body: { error: { message: failure } }, bodyPath: [], rest: row };
  return { body, bodyPath, rest: without(row, bodyPath) };
}

/** Reads a row's response. The rest of the row is kept in `providerData`, and is never sent. */
export function readBatchResult(
  format: Format,
  { body, rest }: BatchResult,
  options: FromResponseOptions,
): Converted<AssistantMessage> {
  const { value, losses } = readResponse(format, body, options);
  // Most vendors report a batch's requests as their default tier, yet charge less for them.
  if (countTokens(value.usage) > 0) value.usage.serviceTier = "batch";
  return { value: addProviderData(value, format.name, { "~batch": rest }), losses };
}

function without(object: JsonObject, [key = "", ...inner]: readonly string[]): JsonObject {
  const { [key]: value, ...rest } = object;
  return inner.length > 0 ? { ...object, [key]: without(asObject(value), inner) } : rest;
}
