import type {
  LLMCompletion,
  LLMCompletionPartial,
  LLMOutput,
  LLMOutputPartialInput,
  LLMOutputPartialSnake,
  ToolCall,
  ToolCallPartial,
} from "@turnwire/types/output";
import type { Path } from "@turnwire/validators";
import { formatPath, noteNumbers } from "@turnwire/validators/internal";
import { LLMOutputPartialSchema, LLMOutputSchema } from "@turnwire/validators/output";
import { describeUnreadArguments, tryParseArguments } from "../messages/arguments.js";
import { noText } from "./accessors.js";
import { CompletionTooLongError } from "./errors.js";

export interface FinalizeOptions {
  /** Called for each completion that the token limit cut off, and each call with a rounded number. */
  onWarning?: (message: string) => void;
}

/** A tool call's id or function never arrived, so the call can be neither run nor answered. */
export class IncompleteToolCallError extends Error {
  override readonly name = "IncompleteToolCallError";
  readonly missing: "id" | "function";
  /** Where the call is in the partial output. */
  readonly path: Path;

  constructor(missing: "id" | "function", path: Path) {
    super(`${formatPath(path)}: the tool call's ${missing} never arrived`);
    this.missing = missing;
    this.path = path;
  }
}

/**
 * Turns a streamed output, in either spelling, into a finished one, parsing each tool call's arguments.
 * Throws `IncompleteToolCallError`, or `CompletionTooLongError` if the limit left no text.
 */
export function finalizeLLMOutputPartial(
  partial: LLMOutputPartialInput | LLMOutputPartialSnake,
  { onWarning }: FinalizeOptions = {},
): LLMOutput {
  // Only renamed at first, since `parse` would refuse a call with no id in words of its own.
  const { completions, ...rest } = LLMOutputPartialSchema.toCamelCase(
    partial as LLMOutputPartialSnake,
  );
  const output = LLMOutputSchema.parse({
    ...rest,
    completions: completions?.map((each, index) => finalizeCompletion(each, index, { onWarning })),
  });
  for (const [index, completion] of output.completions.entries()) {
    if (completion.finishReason !== "length") continue;
    const cutOff = `completions[${index}]: cut off by the token limit`;
    if (index === 0 && noText(completion)) {
      throw new CompletionTooLongError(`${cutOff} before any text; allow more output tokens`);
    }
    onWarning?.(`${cutOff}; allow more output tokens`);
  }
  return output;
}

function finalizeCompletion(
  completion: LLMCompletionPartial,
  index: number,
  options: FinalizeOptions,
): LLMCompletion {
  const toolCalls = (completion.toolCalls ?? []).flatMap((call, slot) =>
    call ? finalizeCall(call, ["completions", index, "toolCalls", slot], options) : [],
  );
  return { ...completion, toolCalls };
}

function finalizeCall(call: ToolCallPartial, path: Path, { onWarning }: FinalizeOptions): ToolCall {
  const { id, function: name, argumentsRaw, ...rest } = call;
  if (typeof id !== "string") throw new IncompleteToolCallError("id", path);
  if (typeof name !== "string") throw new IncompleteToolCallError("function", path);
  const parsed = tryParseArguments(argumentsRaw ?? "");
  if (parsed?.argumentsText) {
    // `toJson` and `outputToMessages` then still have every digit.
    noteNumbers(parsed.argumentsText, parsed.arguments);
    onWarning?.(`${formatPath(path)}: a number in the arguments was rounded`);
  }
  if (parsed) return { id, function: name, ...rest, arguments: parsed.arguments };
  return {
    id,
    function: name,
    ...rest,
    arguments: { __parse_error_raw_args: argumentsRaw },
    parseError: `The arguments could not be read as a JSON object: ${describeUnreadArguments(argumentsRaw ?? "")}`,
  };
}
