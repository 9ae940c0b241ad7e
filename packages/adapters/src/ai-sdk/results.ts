// The UI has no message for a tool's result: it is the outcome of the call's part.

import { migrate, type Part } from "@turnwire/core";
import type { Field } from "@turnwire/core/internal";
import { parseJson, storeParts } from "@turnwire/core/internal";
import type { ToolCall, ToolResultMessage } from "@turnwire/types/chat";
import { ToolResultContentItemSchema, ToolResultMessageSchema } from "@turnwire/validators/chat";
import { asObject, findTooDeep, sameJson } from "@turnwire/validators/internal";
import type { Fields } from "../shared/fields.js";
import { fieldOf } from "../shared/read.js";
import { DENIED, POSITION } from "./hints.js";
import {
  applyDifference,
  customPart,
  difference,
  metadataField,
  readMetadata,
  uiKeysOf,
  withUIKeys,
} from "./metadata.js";
import { hasPrototypeKey } from "./prototype-keys.js";
import type { CustomUIPart, UIToolOutcome, UIToolState } from "./types.js";

type CallReference = Pick<ToolCall, "id" | "name" | "argumentsError">;
type ResultPart = Part<ToolResultMessage>;

/** The lists and objects around an output: the messages, a message, its parts and a part. */
const OUTPUT_DEPTH = 4;

const STATES = [
  "input-streaming",
  "input-available",
  "approval-requested",
  "approval-responded",
  "output-available",
  "output-error",
  "output-denied",
] as const;

export interface PositionedResult {
  result: ToolResultMessage;
  position: number | undefined;
}

export function writeOutcome(
  result: ToolResultMessage,
  call: CallReference,
  position?: number,
): UIToolOutcome {
  const others = uiKeysOf(result).resultProviderMetadata;
  const outcome: UIToolOutcome = result.isError
    ? { state: "output-error", errorText: textsOf(result).join("\n") }
    : { state: "output-available", output: writeOutput(result) };
  const written = { ...outcome, ...metadataField("resultProviderMetadata", {}, others) };
  const derived = readResult(fieldOf(written), { id: call.id, name: call.name });
  const stored = difference(result, derived?.result ?? {});
  if (position !== undefined) stored[POSITION] = position;
  return { ...outcome, ...metadataField("resultProviderMetadata", stored, others) };
}

/** Whether a part in this state would be read as exactly this result. */
export function isDenialOf(
  result: ToolResultMessage,
  call: CallReference,
  state: UIToolState,
): boolean {
  return sameJson(result, readResult(fieldOf(state), call)?.result);
}

export function writeUnpairedResult(result: ToolResultMessage, position: number): CustomUIPart {
  return customPart("result", { ...result, [POSITION]: position });
}

/** The result that a tool part holds, if it has a final one. */
export function readResult(part: Field, call: CallReference): PositionedResult | undefined {
  const { stored, others } = readMetadata(part, "resultProviderMetadata");
  const outcome = readOutcome(part);
  // This error only shows that the arguments were unreadable. No tool has answered.
  const showsCallError = part.get("errorText").value === call.argumentsError;
  if (!outcome || (call.argumentsError !== undefined && showsCallError && !stored.present)) {
    return undefined;
  }
  const { parts, isError, uiKeys } = outcome;
  const empty = ToolResultMessageSchema.parse({
    toolCallId: call.id,
    toolName: call.name,
    isError,
  });
  return parseResult(storeParts(empty, parts), stored, { ...others, ...uiKeys });
}

export function readUnpairedResult(part: Field): PositionedResult {
  const { stored, others } = readMetadata(part, "providerMetadata");
  return parseResult({}, stored, others);
}

function parseResult(derived: object, stored: Field, uiKeys: Fields): PositionedResult {
  const { [POSITION]: _, ...fields } = applyDifference(derived, stored);
  // Applications store UI messages, so an earlier release may have written these keys.
  const [current] = ToolResultMessageSchema.safeParse(fields).success
    ? [fields]
    : migrate([fields]);
  return {
    result: withUIKeys(stored.parse(ToolResultMessageSchema, current), uiKeys),
    position: stored.get(POSITION).optional?.count(),
  };
}

function readOutcome(
  part: Field,
): { parts: (ResultPart | string)[]; isError: boolean; uiKeys?: Fields } | undefined {
  const state = part.get("state").oneOf(STATES);
  const approval = part.get("approval");
  if (state === "output-denied" || approval.get("approved").value === false) {
    const reason = approval.get("reason").optional?.string();
    return {
      parts: [reason ?? "The user denied this call."],
      isError: true,
      uiKeys: { [DENIED]: state },
    };
  }
  if (state === "output-error") return { parts: [part.get("errorText").string()], isError: true };
  if (state !== "output-available" || part.get("preliminary").value === true) return undefined;
  return { parts: readOutput(asObject(part.value).output), isError: false };
}

/** One text is itself, or its value if it is compact JSON. Anything else is a list of parts. */
function writeOutput(result: ToolResultMessage): unknown {
  const parts = result.content;
  const [first] = parts;
  if (parts.length !== 1 || first?.type !== "text") return { type: "content", value: parts };
  const value = parseJson(first.text);
  const isExact =
    typeof value === "object" &&
    !findTooDeep(value, OUTPUT_DEPTH) &&
    !hasPrototypeKey(value) &&
    JSON.stringify(value) === first.text;
  return isExact ? value : first.text;
}

function readOutput(output: unknown): (ResultPart | string)[] {
  if (output === undefined) return [];
  if (typeof output === "string") return [output];
  const { type, value, ...others } = asObject(output);
  const isContent = type === "content" && Object.keys(others).length === 0;
  if (isContent && Array.isArray(value) && value.every(isResultPart)) return value;
  return [JSON.stringify(output)];
}

function isResultPart(value: unknown): value is ResultPart {
  return ToolResultContentItemSchema.is(value);
}

function textsOf({ content }: ToolResultMessage): string[] {
  return content.flatMap((item) => (item.type === "text" ? [item.text] : []));
}
