import type { Context, ContextInput, ContextSnake, Message } from "@turnwire/types/chat";
import type { Problem } from "@turnwire/validators";
import { ContextSchema, MessageSchema } from "@turnwire/validators/chat";
import { describeValue } from "@turnwire/validators/internal/describe";
import { createProblem } from "@turnwire/validators/internal/issue";
import { sameJson } from "@turnwire/validators/internal/json";
import { inCamelCase } from "../messages/camel-case.js";
import { type OptionsOrIndex, optionsOf } from "../options-or-index.js";
import { repairData } from "./base64.js";
import { FURTHER_RULES, LINT_RULES, type LintCode, Report, type Violation } from "./rules.js";
import { repairKeys, repairSurrogates } from "./surrogates.js";
import { isInOrder, repairTurns } from "./turns.js";

/** A fault in a conversation. */
export interface Finding extends Problem<LintCode> {
  /** Names the rule where it is finer than `code`, such as `data_not_base64`. More may be added. */
  rule?: string;
}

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
export function lintContext(
  context: AnyConversation,
  options?: OptionsOrIndex<LintOptions>,
): Finding[] {
  const { violations } = repair(context, optionsOf(options));
  return violations.map((violation) => toFinding(violation, ruleOf(violation).finding));
}

/**
 * Repairs all that `lintContext` finds, with one repair per finding, and loses no text.
 * The result is in camelCase. It shares what needed no change with the input, which is not changed.
 */
export function repairContext<C extends Conversation = Conversation>(
  context: C | AnyConversation,
  options?: OptionsOrIndex<LintOptions>,
): { value: Omit<C, "messages"> & Conversation; repairs: Repair[] } {
  const { value, violations } = repair(context, optionsOf(options));
  const repairs = violations.map(toRepair);
  return { value: value as C, repairs };
}

/** The one pass behind lint and repair, so that they cannot disagree on what a fault is. */
function repair(
  input: AnyConversation,
  { ignore }: LintOptions,
): { value: Conversation; violations: Violation[] } {
  return repairParsed(toConversation(input), ignore);
}

/** As `repairContext`, for a caller that has just parsed the conversation. */
export function repairParsedContext(
  context: Context,
  ignore: readonly LintCode[],
): { value: Context; repairs: Repair[] } {
  const { value, violations } = repairParsed(context, ignore);
  return { value, repairs: violations.map(toRepair) };
}

function repairParsed<C extends Conversation>(
  context: C,
  ignore: LintOptions["ignore"],
): { value: C; violations: Violation[] } {
  const report = new Report(ignore);
  const rest = repairKeys(context, ["systemPrompt", "tools"], [], report);
  // Text comes first, since repairing two different ids can make them the same.
  const encoded = context.messages.map((message, index) => {
    if (isPlainText(message)) return message;
    const path = ["messages", index];
    return repairData(repairSurrogates(message, path, report), path, report);
  });
  const messages = isInOrder(encoded) ? encoded : repairTurns(encoded, report);
  const { violations } = report;
  if (violations.length === 0) return { value: context, violations };
  violations.sort((a, b) => messageIndex(a) - messageIndex(b));
  return { value: { ...rest, messages }, violations };
}

/** Most turns hold only well-formed text, which has nothing to repair. */
function isPlainText({ role, content, extraParts }: Message): boolean {
  if ((role !== "user" && role !== "assistant") || extraParts) return false;
  if (typeof content === "string") return content.isWellFormed();
  for (const part of content) {
    if (part.type !== "text" || part.citations || !part.text.isWellFormed()) return false;
  }
  return true;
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

function messageIndex({ path }: Violation): number {
  return path[0] === "messages" ? Number(path[1]) : -1;
}

function ruleOf({ code, rule }: Violation): { finding: string; repair: string } {
  return rule ? FURTHER_RULES[rule] : LINT_RULES[code];
}

function toRepair(violation: Violation): Repair {
  return toFinding(violation, violation.repair ?? ruleOf(violation).repair);
}

function toFinding({ code, rule, path, id }: Violation, sentence: string): Finding {
  const call = id ? ` (id ${describeValue(id)})` : "";
  return { ...createProblem(code, path, sentence + call), ...(rule && { rule }) };
}
