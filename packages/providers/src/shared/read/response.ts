import type { Converted, Loss } from "@turnwire/core";
import type { AssistantMessage } from "@turnwire/types/chat";
import { isRecord } from "@turnwire/validators/internal";
import type { Format } from "../format.js";
import type { FromResponseOptions } from "../options.js";
import { Field, startReading } from "./field.js";
import { providerError } from "./provider-error.js";
import { Reply } from "./reply.js";
import { refuse } from "./wrong-format.js";

export const NO_REPLY = "The response holds no reply";

type Decode = (body: Field, reply: Reply) => void;

/** `fromResponse`, given a format's decoder. */
export function readResponse(
  format: Format,
  decode: Decode,
  body: unknown,
  options: FromResponseOptions,
): Converted<AssistantMessage> {
  const reply = new Reply(format, options);
  const losses = decodeResponse(format, decode, body, reply);
  return { value: reply.assemble(), losses };
}

/** Writes a whole response, or an error body, to `reply`. */
export function decodeResponse(
  format: Format,
  decode: Decode,
  body: unknown,
  reply: Reply,
): Loss[] {
  const losses: Loss[] = [];
  const field = new Field(
    body,
    startReading(format.eitherCase, (loss) => losses.push(loss)),
  );
  const error = providerError(body);
  if (isRecord(body) && format.isResponse(body)) decode(field, reply);
  else if (!error) refuse(format, field, "a response");
  if (error) reply.fail(error);
  reply.finish();
  return losses;
}
