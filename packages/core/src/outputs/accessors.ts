import type { LLMCompletion, LLMOutput } from "@turnwire/types/output";

/** A finished or a partial completion: the two differ only in their tool calls. */
type AnyCompletion = Omit<LLMCompletion, "toolCalls">;

/** A finished or a partial output. */
interface AnyOutput<Completion> extends Partial<Omit<LLMOutput, "completions">> {
  completions?: readonly Completion[];
}

/** Whether a completion's text is absent or empty. White space counts as text. */
export function noText<C extends AnyCompletion>(completion: C): boolean {
  return !completion.text;
}

/** Whether an output has at least one completion. */
export function nonEmpty<C extends AnyCompletion>(output: AnyOutput<C>): boolean {
  return firstCompletion(output) !== undefined;
}

/** An output's first completion, if it has any. */
export function firstCompletion<C extends AnyCompletion>(output: AnyOutput<C>): C | undefined {
  return output.completions?.[0];
}

/** The text of an output's first completion, if there is one and it has text. */
export function firstText<C extends AnyCompletion>(output: AnyOutput<C>): string | undefined {
  return firstCompletion(output)?.text;
}

/** Whether an output records any error. */
export function didError<C extends AnyCompletion>(output: AnyOutput<C>): boolean {
  return Boolean(output.errors?.length);
}
