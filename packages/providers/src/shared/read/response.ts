import type { Converted, Loss } from "@turnwire/core";
import type { AssistantMessage } from "@turnwire/types/chat";
import { asObject, findTooDeep, isRecord } from "@turnwire/validators/internal";
import type { ReplyReadingFormat } from "../format.js";
import type { FromResponseOptions } from "../options.js";
import { isErrorStatus } from "./error-kind.js";
import { Field, httpShape, startReading } from "./field.js";
import { errorFormatOf, type ReportedError, readError } from "./provider-error.js";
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
  const losses = decodeResponse(format, body, reply, options.status);
  return { value: reply.message(), losses };
}

/** Writes a whole response, or an error body, to `reply`. */
export function decodeResponse(
  format: ReplyReadingFormat,
  body: unknown,
  reply: Reply,
  status?: number,
  read = format.readResponse,
): Loss[] {
  const losses: Loss[] = [];
  const field = new Field(
    httpShape(format, body),
    startReading(format, (loss) => losses.push(loss)),
  );
  const error = errorIn(format, body, status) ?? errorOfStatus(body, status);
  reply.sources.begin(field);
  if (isRecord(body) && format.isResponse(body)) read(field, reply);
  else if (!error) refuse(format, field, "a response");
  if (error) reply.failWith(error);
  reply.finish();
  return losses;
}

/** The error in a body or an event, if it has one. */
export function errorIn(
  format: ReplyReadingFormat,
  body: unknown,
  status?: number,
): ReportedError | undefined {
  const found =
    readError(body, status) ??
    (isRecord(body) ? readError(format.errorIn?.(body), status) : undefined);
  if (!found || findTooDeep(body)) return found;
  // Where the error is one key of a reply, the rest is read as that reply.
  const isInReply = isRecord(body) && (format.isResponse(body) || format.isEvent(body));
  const kept = isInReply ? { error: body.error } : body;
  const shape = errorFormatOf(kept);
  const isOwn =
    shape === format.name || (shape === "openai-chat" && format.name === "openai-responses");
  return isOwn ? { ...found, body: kept } : found;
}

/** A proxy in front of a provider fails with a body of its own, such as a page of HTML. */
function errorOfStatus(body: unknown, status: number | undefined): ReportedError | undefined {
  if (!isErrorStatus(status)) return undefined;
  const { message, detail } = asObject(body);
  return readError(
    { error: { message: message ?? detail ?? `The request failed with status ${status}` } },
    status,
  );
}
