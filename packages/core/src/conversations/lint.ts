import type { Context } from "@turnwire/types/chat";
import type { Path } from "@turnwire/validators";
import { describeValue, formatPath } from "@turnwire/validators/internal";
import { type Fault, LINT_RULES, type LintCode } from "./rules.js";
import { mendKeys, mendMessage } from "./surrogates.js";
import { mendTurns } from "./turns.js";

/** A fault in a conversation. `message` starts with the path, as an issue's does. */
export interface Finding {
  code: LintCode;
  path: Path;
  message: string;
}

/** What was done about a finding. `path` points into the conversation as it was before. */
export type Repair = Finding;

/** A `Context`, of which only the messages are needed. */
type Conversation = Partial<Context> & Pick<Context, "messages">;

/**
 * Finds the faults for which providers refuse a history that is valid by its schema.
 * Gives one finding per fault, in the order of the messages.
 */
export function lintContext(context: Conversation): Finding[] {
  return mend(context).faults.map((fault) => describe(fault, LINT_RULES[fault.code].finding));
}

/**
 * Mends all that `lintContext` finds, with one repair per finding, and loses no text.
 * Messages that need no repair are shared with the input, which is never changed.
 */
export function repairContext<C extends Conversation>(
  context: C,
): { value: Omit<C, "messages"> & Conversation; repairs: Repair[] } {
  const { value, faults } = mend(context);
  const repairs = faults.map((fault) =>
    describe(fault, fault.repair ?? LINT_RULES[fault.code].repair),
  );
  return { value, repairs };
}

/** The one pass behind both, so that they cannot disagree on what a fault is. */
function mend<C extends Conversation>(context: C): { value: C; faults: Fault[] } {
  const faults: Fault[] = [];
  const rest = mendKeys(context, ["systemPrompt", "tools"], [], faults);
  // Text comes first, since mending two different ids can make them the same.
  const wellFormed = context.messages.map((message, index) =>
    mendMessage(message, ["messages", index], faults),
  );
  const messages = mendTurns(wellFormed, faults);
  faults.sort((a, b) => messageIndex(a) - messageIndex(b));
  return { value: faults.length > 0 ? { ...rest, messages } : context, faults };
}

function messageIndex({ path }: Fault): number {
  return path[0] === "messages" ? Number(path[1]) : -1;
}

function describe({ code, path, id }: Fault, sentence: string): Finding {
  const call = id ? ` (id ${describeValue(id)})` : "";
  return { code, path, message: `${formatPath(path)}: ${sentence}${call}` };
}
