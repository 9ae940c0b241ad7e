import type { Context, ContextInput, ContextSnake } from "@turnwire/types/chat";
import type { Finding, LintCode } from "@turnwire/types/report";
import { ContextSchema, MessageSchema } from "@turnwire/validators/chat";
import { createProblem, sameJson } from "@turnwire/validators/internal";
import { inCamelCase } from "../messages/camel-case.js";
import { repairParsed } from "./repair-parsed.js";
import { describeFinding, describeRepair, type Violation } from "./rules.js";

/** What was done about a finding. `path` points into the conversation as it was before. */
export type Repair = Finding;

export interface LintOptions {
  /** Faults with these codes are neither reported nor repaired. */
  ignore?: readonly LintCode[] | undefined;
}

/** A `Context`, of which only the messages are needed. */
export type Conversation = Partial<Context> & Pick<Context, "messages">;

/** A `Conversation` in either spelling. */
export type AnyConversation =
  | (ContextInput & Required<Pick<ContextInput, "messages">>)
  | (Partial<ContextSnake> & Pick<ContextSnake, "messages">);

/**
 * Finds the faults for which providers refuse a history that is valid by its schema.
 * Gives one finding per fault, in the order of the messages. Paths are in camelCase.
 */
export function lintContext(context: AnyConversation, { ignore }: LintOptions = {}): Finding[] {
  const { violations } = repairParsed(toConversation(context), ignore);
  return violations.map((violation) => toFinding(violation, describeFinding));
}

/**
 * Repairs all that `lintContext` finds, with one repair per finding, and loses no text.
 * The result is in camelCase. It shares what needed no change with the input, which is not changed.
 */
export function repairContext<C extends Conversation = Conversation>(
  context: C | AnyConversation,
  { ignore }: LintOptions = {},
): { value: Omit<C, "messages"> & Conversation; repairs: Repair[] } {
  const { value, violations } = repairParsed(toConversation(context), ignore);
  const repairs = violations.map((violation) => toFinding(violation, describeRepair));
  return { value: value as C, repairs };
}

/** Returns the input itself if it is in camelCase. */
function toConversation(input: AnyConversation): Conversation {
  const { messages: given, ...rest } = input;
  const messages = given.map((message) => inCamelCase(MessageSchema, message));
  const isCamelCase = sameJson(ContextSchema.toCamelCase(rest as ContextSnake), rest);
  if (!isCamelCase) return { ...inCamelCase(ContextSchema, rest), messages };
  const isUnchanged = messages.every((message, index) => message === given[index]);
  return (isUnchanged ? input : { ...input, messages }) as Conversation;
}

function toFinding(violation: Violation, describe: (violation: Violation) => string): Finding {
  const { code, rule, path } = violation;
  return { ...createProblem(code, path, describe(violation)), ...(rule && { rule }) };
}
