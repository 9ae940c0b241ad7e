import type { Tool, ToolCall, ToolCallSnake } from "@turnwire/types/chat";
import type { Issue, ParseResult, Path } from "@turnwire/validators";
import {
  createIssue,
  depthIssue,
  describeValue,
  escapeControls,
} from "@turnwire/validators/internal";
import { stringifyArguments } from "../messages/arguments.js";
import { Checker } from "./checker.js";
import { explain } from "./explain.js";
import { hasSecrets } from "./secrets.js";
import type { ToolArguments } from "./tool-from-schema.js";
import { choices } from "./wording.js";

/** The tools that a call of this name can mean: all of them, unless the name is a literal. */
export type ToolNamed<T extends Tool, Name> = T extends unknown
  ? [Name & T["name"]] extends [never]
    ? never
    : T
  : never;

/** A tool call in either spelling. Only its name and arguments are needed. */
export type CallToValidate = Pick<ToolCall, "name" | "arguments"> &
  Partial<ToolCall & ToolCallSnake>;

/**
 * Checks a call's arguments against its tool's parameters, and gives issues worded for the model,
 * with paths inside the arguments. Throws `TypeError` only if the parameters themselves are broken.
 */
export function validateToolCall<T extends Tool, Name extends string>(
  tools: readonly T[],
  call: CallToValidate & { name: Name },
): ParseResult<ToolArguments<ToolNamed<T, Name>>> {
  const tool = tools.find(({ name }) => name === call.name);
  const issues = tool ? checkArguments(tool, call) : [unknownTool(tools, call.name)];
  if (issues.length > 0) return { success: false, issues };
  return { success: true, data: call.arguments as ToolArguments<ToolNamed<T, Name>> };
}

function unknownTool(tools: readonly Tool[], name: string): Issue {
  const expected = choices(tools.map((tool) => tool.name));
  const received = describeValue(name);
  const advice = tools.length > 0 ? `expected ${expected}` : "there are no tools to call";
  const detail = `unknown tool ${received}; ${advice}`;
  return createIssue("invalid_value", [], detail, { expected, received });
}

function checkArguments(tool: Tool, call: CallToValidate): Issue[] {
  const argumentsError = call.argumentsError ?? call.arguments_error;
  if (argumentsError) {
    // The error quotes the model's text, and so any secret in it.
    const cause = hasSecrets(tool.parameters) ? "" : ` (${escapeControls(argumentsError)})`;
    return [createIssue("invalid_json", [], `send the arguments again as one JSON object${cause}`)];
  }
  const tooDeep = depthIssue(call.arguments);
  if (tooDeep) return [tooDeep];
  // A copy as JSON, since the library throws on `undefined`, which reads as absent elsewhere.
  const argumentsText = call.argumentsText ?? call.arguments_text;
  const json: unknown = JSON.parse(
    stringifyArguments({ arguments: call.arguments ?? null, argumentsText }),
  );
  // A stored call has null for a number that overflowed, and the number itself in its text.
  const overflow = findNonFinite(call.arguments) ?? findNonFinite(json);
  if (overflow) {
    const expected = `a finite number, no larger in size than ${Number.MAX_VALUE}`;
    return [createIssue("out_of_range", overflow, `expected ${expected}`, { expected })];
  }
  try {
    return explain(new Checker(tool.parameters), json);
  } catch (cause) {
    // The library recurses, spreads its errors into calls, and percent-encodes every key.
    if (cause instanceof RangeError) {
      return [createIssue("limit_exceeded", [], "the arguments are too large or deep to check")];
    }
    if (cause instanceof URIError) {
      return [createIssue("invalid_format", [], "a key holds half of a surrogate pair")];
    }
    const reason = escapeControls((cause as Error).message);
    throw new TypeError(`tool ${describeValue(tool.name)} has broken parameters: ${reason}`, {
      cause,
    });
  }
}

/** The path to the first number that JSON cannot hold, such as the result of parsing `1e400`. */
function findNonFinite(value: unknown): Path | undefined {
  if (typeof value === "number") return Number.isFinite(value) ? undefined : [];
  if (typeof value !== "object" || value === null) return undefined;
  for (const [key, child] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
    const path = findNonFinite(child);
    if (path) return [key, ...path];
  }
  return undefined;
}
