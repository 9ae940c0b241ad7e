/** A request to a model failed. `errorTypeId` is what `LLMOutput.errors` stores for it. */
export class LLMError extends Error {
  override readonly name: string = "LLMError";
  readonly errorTypeId: string = "other";

  constructor(message = "The request to the model failed.", options?: ErrorOptions) {
    super(message, options);
  }
}

/** The model reached its token limit before it wrote any text. */
export class CompletionTooLongError extends LLMError {
  override readonly name = "CompletionTooLongError";
  override readonly errorTypeId = "completion_too_long";

  constructor(message = "The completion reached the token limit.", options?: ErrorOptions) {
    super(message, options);
  }
}

/** The provider refused the request because too many were sent. */
export class RateLimitError extends LLMError {
  override readonly name = "RateLimitError";
  override readonly errorTypeId = "rate_limit";

  constructor(message = "The provider's rate limit was reached.", options?: ErrorOptions) {
    super(message, options);
  }
}

/** The prompt is longer than the model can read. */
export class ContextWindowError extends LLMError {
  override readonly name = "ContextWindowError";
  override readonly errorTypeId = "context_window";

  constructor(message = "The prompt does not fit the context window.", options?: ErrorOptions) {
    super(message, options);
  }
}

/** The provider answered without a completion. */
export class NoResponseError extends LLMError {
  override readonly name = "NoResponseError";
  override readonly errorTypeId = "no_response";

  constructor(message = "The model sent nothing back.", options?: ErrorOptions) {
    super(message, options);
  }
}

/** The account's allowance with Docent is used up. */
export class DocentUsageLimitError extends LLMError {
  override readonly name = "DocentUsageLimitError";
  override readonly errorTypeId = "docent_usage_limit";

  constructor(message = "The Docent allowance is used up.", options?: ErrorOptions) {
    super(message, options);
  }
}

/** The model answered, but the application's own check refused the answer. */
export class ValidationFailedError extends LLMError {
  override readonly name = "ValidationFailedError";
  override readonly errorTypeId = "validation_failed";

  constructor(message = "The model's answer did not pass its check.", options?: ErrorOptions) {
    super(message, options);
  }
}

const ERROR_CLASSES = [
  LLMError,
  CompletionTooLongError,
  RateLimitError,
  ContextWindowError,
  NoResponseError,
  DocentUsageLimitError,
  ValidationFailedError,
];

/**
 * The error that an id in `LLMOutput.errors` stands for.
 * An unknown id gives a plain `LLMError` that keeps the id as its `errorTypeId`.
 */
export function errorFromId(id: string, message?: string): LLMError {
  for (const ErrorClass of ERROR_CLASSES) {
    const error = new ErrorClass(message);
    if (error.errorTypeId === id) return error;
  }
  return Object.assign(new LLMError(message), { errorTypeId: id });
}
