import { expect, test } from "vitest";
import { errorFromId, LLMError, RateLimitError } from "./errors.js";

test.each([
  ["other", "LLMError"],
  ["completion_too_long", "CompletionTooLongError"],
  ["rate_limit", "RateLimitError"],
  ["context_window", "ContextWindowError"],
  ["no_response", "NoResponseError"],
  ["docent_usage_limit", "DocentUsageLimitError"],
  ["validation_failed", "ValidationFailedError"],
  ["from_the_future", "LLMError"],
  ["constructor", "LLMError"],
])("%s stands for %s, and is kept", (id, name) => {
  const error = errorFromId(id);
  expect(error).toBeInstanceOf(LLMError);
  expect(error.constructor.name).toBe(name);
  expect(error).toMatchObject({ name, errorTypeId: id, message: expect.stringMatching(/\w/) });
});

test("takes a message and a cause, as any error does", () => {
  expect(new RateLimitError("slow down", { cause: 429 })).toMatchObject({
    message: "slow down",
    cause: 429,
  });
  expect(errorFromId("rate_limit", "slow down").message).toBe("slow down");
});
