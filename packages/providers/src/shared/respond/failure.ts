import type { AssistantMessage, ErrorKind, ReplyError } from "@turnwire/types/chat";
import { asObject } from "@turnwire/validators/internal";
import type { ReplyWritingFormat } from "../format.js";
import { formatDataOf } from "../provider-data.js";
import { errorDigest, isErrorStatus } from "../read/error-kind.js";
import type { ReplyHead } from "./head.js";
import type { ReplyForm } from "./rules.js";

/** How a format says each kind of error. `not_found` is an invalid request with the status 404. */
export type ErrorWords = Record<
  ErrorKind | "not_found",
  [status: number, type: string, code?: string]
> & {
  /** Where its clients know a full context window only by these words in the message. */
  contextPhrase?: string;
  takesRetryDelay?: boolean;
};

/** A failed reply, in the target format's words. */
export interface Failure extends ReplyError {
  status: number;
  type: string;
  code: string | undefined;
  message: string;
  /** The error as it came, if it goes to its own format in the same form and was not edited. */
  body: unknown;
}

export function failureOf(
  format: ReplyWritingFormat,
  reply: Pick<AssistantMessage, "stopReason" | "error" | "errorMessage" | "providerData">,
  { isOwn }: ReplyHead,
  form: ReplyForm,
): Failure {
  const { errors } = format.replyRules;
  const { kind, status: given, retryAfterMs } = reply.error ?? { kind: "server" };
  const [usual, type, code] =
    errors[kind === "invalid_request" && given === 404 ? "not_found" : kind];
  const said = reply.errorMessage ?? `The reply ended as ${reply.stopReason}`;
  const phrase = kind === "context_window" && errors.contextPhrase;
  const kept = asObject(isOwn && formatDataOf(reply, format.name)["~error"]);
  const isUnchanged = kept.form === form && kept.digest === errorDigest(said, kind);
  return {
    kind,
    status: isOwn && isErrorStatus(given) ? given : usual,
    type,
    code,
    message: phrase && !said.includes(phrase) ? `${phrase}: ${said}` : said,
    retryAfterMs,
    body: isUnchanged ? kept.body : undefined,
  };
}
