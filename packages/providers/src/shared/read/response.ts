import type { Converted, Loss } from "@turnwire/core";
import type { AssistantMessage } from "@turnwire/types/chat";
import { isRecord } from "@turnwire/validators/internal/json";
import type { ReplyReadingFormat } from "../format.js";
import type { FromResponseOptions } from "../options.js";
import { Field, httpShape, startReading } from "./field.js";
import { providerError } from "./provider-error.js";
import { Reply } from "./reply.js";
import { refuse } from "./wrong-format.js";

export const NO_REPLY = "The response holds no reply";

/** Every format's `fromResponse`. */
export function readResponse(
  format: ReplyReadingFormat,
  body: unknown,
  options: FromResponseOptions = {},
): Converted<AssistantMessage> {
  const reply = new Reply(format, options, "response");
  const losses = decodeResponse(format, body, reply);
  return { value: reply.message(), losses };
}

/** Writes a whole response, or an error body, to `reply`. */
export function decodeResponse(
  format: ReplyReadingFormat,
  body: unknown,
  reply: Reply,
  read = format.readResponse,
): Loss[] {
  const losses: Loss[] = [];
  const field = new Field(
    httpShape(format, body),
    startReading(format, (loss) => losses.push(loss)),
  );
  const error = errorIn(format, body);
  if (isRecord(body) && format.isResponse(body)) read(field, reply);
  else if (!error) refuse(format, field, "a response");
  if (error) reply.fail(error);
  reply.finish();
  return losses;
}

/** The message of an error body or event. */
export function errorIn(format: ReplyReadingFormat, body: unknown): string | undefined {
  return providerError(body) ?? (isRecord(body) ? format.errorIn?.(body) : undefined);
}
