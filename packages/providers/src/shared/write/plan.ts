import { type Loss, repairContext } from "@turnwire/core";
import type {
  AssistantMessage,
  Message,
  SystemMessage,
  ToolResultMessage,
  UserContentItem,
} from "@turnwire/types/chat";
import { describeValue, formatPath } from "@turnwire/validators/internal";
import { withoutItemId } from "../call-ids.js";
import type { AnyContext, ToRequestOptions } from "../options.js";
import { admit, type MarkedCall } from "./admit.js";
import { checkInput } from "./check-input.js";
import { instructionText, systemPromptOf } from "./instructions.js";
import { isLegal, respell } from "./spelling.js";
import type { Target } from "./target.js";
import { currentTools, type DeclaredTool } from "./tools.js";
import {
  type Call,
  NO_MESSAGE,
  NO_OUTPUT,
  type ReplyTurn,
  type Result,
  type Turn,
  withoutBlanks,
} from "./turns.js";

/** A conversation that meets a target's rules. All that is left is to spell it in the format. */
export interface Plan {
  system: string;
  turns: Turn[];
  tools: DeclaredTool[];
  losses: Loss[];
}

/** The part of `toRequest` that all formats share. */
export function planRequest(input: AnyContext, target: Target, options: ToRequestOptions): Plan {
  const losses: Loss[] = [];
  const given = checkInput(input, options);
  const { value: context, repairs } = repairContext({
    ...given,
    tools: currentTools(given, losses),
    messages: admit(given.messages, target, options, losses),
  });
  for (const { path, message } of repairs) {
    losses.push({ path, reason: message.slice(`${formatPath(path)}: `.length) });
  }

  const { messages, tools: declared } = context;
  const calls = messages.flatMap(callsOf);
  const names = respell(
    [...declared, ...calls].map(({ name }) => name),
    target.toolNames,
  );
  const ids = respellIds(calls, target);
  const spell = (call: MarkedCall): Call => ({
    ...call,
    storedId: call.id,
    id: ids.get(call.id) ?? call.id,
    name: names.get(call.name) ?? call.name,
  });
  const results = new Map(
    messages.flatMap((each) => (each.role === "toolResult" ? [[each.toolCallId, each]] : [])),
  );

  const folded: SystemMessage[] = [];
  const turns: Turn[] = [];
  for (const message of messages) {
    if (message.role === "assistant") {
      const turn = replyTurn(message, spell, results);
      if (turn.content.length > 0) turns.push(turn);
    } else if (message.role === "user") {
      const content = withoutBlanks(asItems(message.content));
      if (content.length > 0) turns.push({ role: "user", content });
    } else if (message.role === "system") {
      const text = instructionText(message);
      if (!target.takesLateInstructions || turns.length === 0) folded.push(message);
      else if (text.trim()) turns.push({ role: "system", text });
    }
  }
  if (turns.length === 0 || (target.startsWithUser && turns[0]?.role !== "user")) {
    turns.unshift({ role: "user", content: asItems(NO_MESSAGE) });
    losses.push({ path: ["messages"], reason: "a first user message is needed, so one is added" });
  }

  const tools = declared.map((tool) => ({ ...tool, name: names.get(tool.name) ?? tool.name }));
  reportRenames(names, declared, losses);
  return { system: systemPromptOf(context, folded), turns, tools, losses };
}

function callsOf(message: Message): MarkedCall[] {
  if (message.role !== "assistant") return [];
  return message.content.filter((block) => block.type === "toolCall");
}

function respellIds(calls: MarkedCall[], { callIds, keepsOwnIds }: Target): Map<string, string> {
  const isKept = ({ own, id }: MarkedCall): boolean =>
    keepsOwnIds && own === true && !isLegal(id, callIds);
  const ids = calls.filter((call) => !isKept(call)).map(({ id }) => id);
  return respell(ids, callIds, withoutItemId);
}

function replyTurn(
  message: AssistantMessage,
  spell: (call: MarkedCall) => Call,
  resultsById: Map<string, ToolResultMessage>,
): ReplyTurn {
  const results: Result[] = [];
  const content = withoutBlanks(message.content).map((block) => {
    if (block.type !== "toolCall") return block;
    const call = spell(block);
    // The repair has given every call exactly one result.
    const { content, isError } = resultsById.get(block.id) as ToolResultMessage;
    const items = withoutBlanks(content);
    results.push({ call, content: items.length > 0 ? items : asItems(NO_OUTPUT), isError });
    return call;
  });
  return { role: "assistant", content, results };
}

/**
 * The model will call a tool by the name that it was sent, so the caller must hear of a new one.
 */
function reportRenames(names: Map<string, string>, tools: DeclaredTool[], losses: Loss[]): void {
  const paths = new Map(tools.map(({ name, path }) => [name, [...path, "name"]]));
  for (const [name, legal] of names) {
    if (name === legal) continue;
    const reason = `the tool name ${describeValue(name)} is not legal, so it is sent as "${legal}"`;
    losses.push({ path: paths.get(name) ?? ["messages"], reason });
  }
}

function asItems(content: string | UserContentItem[]): UserContentItem[] {
  return typeof content === "string" ? [{ type: "text", text: content }] : content;
}
