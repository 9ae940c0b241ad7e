/**
 * Called with what a stream's source throws, to log it. The text that it returns is what the
 * client is told; without one, the client is told only that the reply failed.
 */
// biome-ignore lint/suspicious/noConfusingVoidType: a function that only logs must fit
export type OnError = (thrown: unknown) => string | undefined | void;

export const THROWN_MESSAGES = {
  error: "The reply failed.",
  aborted: "The reply was cancelled.",
} as const;

type Ending = { reason: keyof typeof THROWN_MESSAGES; errorMessage: string };

/** Kept outside the deltas and messages, so that no copy or serialization can hold a cause. */
const causes = new WeakMap<object, unknown>();

/** What the source threw, for the `error` delta or the message that ended because of it. */
export function causeOf(deltaOrMessage: object): unknown {
  return causes.get(deltaOrMessage);
}

export function withCause<T extends object>(target: T, thrown: unknown): T {
  if (thrown !== undefined) causes.set(target, thrown);
  return target;
}

/** How a reply ends when its source throws. An exception may hold secrets, so it is not quoted. */
export function endingFor(thrown: unknown, onError?: OnError): Ending {
  const reason = isAbort(thrown) ? "aborted" : "error";
  const text = onError?.(thrown);
  return { reason, errorMessage: typeof text === "string" ? text : THROWN_MESSAGES[reason] };
}

/** The default `onError` of whatever writes to a client, after which the cause would be lost. */
export function logThrown(thrown: unknown): void {
  if (!isAbort(thrown)) console.error(thrown);
}

/** Gives `onError` the cause that an earlier step caught, and returns the delta to send. */
export function reportCause<T extends object>(delta: T, onError: OnError = logThrown): T {
  const thrown = causeOf(delta);
  const errorMessage = thrown !== undefined && onError(thrown);
  return typeof errorMessage === "string" ? { ...delta, errorMessage } : delta;
}

/** The SDKs of OpenAI and Anthropic leave their abort error's `name` at "Error". */
function isAbort(thrown: unknown): boolean {
  const { name, constructor: type } = Object(thrown) as Error;
  return name === "AbortError" || type?.name === "APIUserAbortError";
}
