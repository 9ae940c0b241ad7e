import type { LLMCompletion, LLMCompletionPartial, LLMOutput } from "@turnwire/types/output";

/** A finished or a partial completion. */
export type AnyCompletion = LLMCompletion | LLMCompletionPartial;

/** A finished or a partial output. */
export interface AnyOutput<Completion = AnyCompletion>
  extends Partial<Omit<LLMOutput, "completions">> {
  completions?: readonly Completion[];
}

/** Whether a completion's text is absent or empty. White space counts as text. */
export function noText(completion: AnyCompletion): boolean {
  return !completion.text;
}

/** Whether an output has at least one completion. */
export function nonEmpty(output: AnyOutput): boolean {
  return firstCompletion(output) !== undefined;
}

/** An output's first completion, if it has any. */
export function firstCompletion<C extends AnyCompletion>(output: AnyOutput<C>): C | undefined {
  return output.completions?.[0];
}

/** The text of an output's first completion, if there is one and it has text. */
export function firstText(output: AnyOutput): string | undefined {
  return firstCompletion(output)?.text;
}

/** Whether an output records any error. */
export function didError(output: AnyOutput): boolean {
  return Boolean(output.errors?.length);
}
