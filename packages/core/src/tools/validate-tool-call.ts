import type { Tool, ToolCall } from "@turnwire/types/chat";
import type { Issue, ParseResult } from "@turnwire/validators";
import {
  createIssue,
  depthIssue,
  describeValue,
  escapeControls,
} from "@turnwire/validators/internal";
import { Checker } from "./checker.js";
import { explain } from "./explain.js";
import type { ToolArguments } from "./tool-from-schema.js";
import { choices } from "./wording.js";

/** The tools that a call of this name can mean: all of them, unless the name is a literal. */
type Named<T extends Tool, Name> = T extends unknown
  ? [Name & T["name"]] extends [never]
    ? never
    : T
  : never;

type Call = Omit<ToolCall, "type" | "id"> & Partial<ToolCall>;

/**
 * Checks a call's arguments against its tool's parameters, and gives issues worded for the model,
 * with paths inside the arguments. Throws `TypeError` only if the parameters themselves are broken.
 */
export function validateToolCall<T extends Tool, Name extends string>(
  tools: readonly T[],
  call: Call & { name: Name },
): ParseResult<ToolArguments<Named<T, Name>>> {
  const tool = tools.find(({ name }) => name === call.name);
  const issues = tool ? checkArguments(tool, call) : [unknownTool(tools, call.name)];
  if (issues.length > 0) return { success: false, issues };
  return { success: true, data: call.arguments as ToolArguments<Named<T, Name>> };
}

function unknownTool(tools: readonly Tool[], name: string): Issue {
  const expected = choices(tools.map((tool) => tool.name));
  const received = describeValue(name);
  const advice = tools.length > 0 ? `expected ${expected}` : "there are no tools to call";
  const detail = `unknown tool ${received}; ${advice}`;
  return createIssue("invalid_value", [], detail, { expected, received });
}

function checkArguments(tool: Tool, call: Call): Issue[] {
  if (call.argumentsError) {
    const detail = `send the arguments again as one JSON object (${call.argumentsError})`;
    return [createIssue("invalid_json", [], escapeControls(detail))];
  }
  const tooDeep = depthIssue(call.arguments);
  if (tooDeep) return [tooDeep];
  // The library throws on `undefined`, which reads as absent everywhere else.
  const json: unknown = JSON.parse(JSON.stringify(call.arguments ?? null));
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
    const [reason] = (cause as Error).message.split("\n");
    throw new TypeError(`tool ${describeValue(tool.name)} has broken parameters: ${reason}`, {
      cause,
    });
  }
}
