import type {
  AssistantMessage,
  Message,
  ToolResultMessage,
  UserMessage,
} from "@turnwire/types/chat";
import { sameJson } from "@turnwire/validators/internal";
import type { Part } from "../messages/parts.js";
import { isBlank, isEmptyMessage } from "./empty.js";
import { type CallSite, type Pairing, pairCalls, type ResultSite } from "./pairing.js";
import type { Report, Violation } from "./rules.js";

/** What becomes of a call: the id that it ends up with, and whether it needs an error result. */
interface CallRepair {
  id: string;
  needsResult: boolean;
}

/** The usual case, found in one pass: no message is empty, and results follow their calls in order. */
export function isInOrder(messages: readonly Message[]): boolean {
  const ids: string[] = [];
  let answered = 0;
  for (const message of messages) {
    if (message.role === "toolResult") {
      if (message.toolCallId !== ids[answered++]) return false;
      continue;
    }
    if (answered < ids.length || isEmptyMessage(message)) return false;
    if (message.role !== "assistant") continue;
    for (const block of message.content) if (block.type === "toolCall") ids.push(block.id);
  }
  return (
    answered === ids.length &&
    !ids.some(isBlank) &&
    (ids.length < 2 || new Set(ids).size === ids.length)
  );
}

/** Orders the messages so that none is empty and each call is followed by its one result. */
export function repairTurns(messages: readonly Message[], report: Report): Message[] {
  const pairing = pairCalls(messages);
  const newId = createIdSource(pairing);
  const repairs = new Map<CallSite, CallRepair>();
  for (const calls of pairing.calls.values()) {
    for (const call of calls) repairs.set(call, repairCall(call, newId, report));
  }

  // The results to put directly after each message, by its index. Index -1 is the start.
  const resultsAfter = new Map<number, Message[]>();
  const replacements = new Map<number, Message[]>();
  for (const result of pairing.results.values()) {
    const replacement = result.call ? undefined : replaceUnmatched(result, report);
    if (replacement) {
      replacements.set(result.index, replacement);
      continue;
    }
    const { message, call } = result;
    const toolCallId = (call && repairs.get(call)?.id) ?? message.toolCallId;
    const turn = turnToFollow(result, report);
    const group = resultsAfter.get(turn) ?? [];
    group.push(toolCallId === message.toolCallId ? message : { ...message, toolCallId });
    resultsAfter.set(turn, group);
  }

  const ordered = messages.flatMap((message, index): Message[] => {
    if (message.role === "toolResult") return replacements.get(index) ?? [];
    const results = resultsAfter.get(index) ?? [];
    const calls = pairing.calls.get(index);
    if (calls && message.role === "assistant") return buildTurn(message, calls, repairs, results);
    const path = ["messages", index];
    const isRemoved = isEmptyMessage(message) && report.add({ code: "empty_message", path });
    return isRemoved ? results : [message, ...results];
  });
  return [...(resultsAfter.get(-1) ?? []), ...ordered];
}

function repairCall(call: CallSite, newId: () => string, report: Report): CallRepair {
  const { id } = call.block;
  const path = ["messages", call.turn, "content", call.index];
  const blank = isBlank(id);
  const code = blank ? "empty_tool_call_id" : "duplicate_tool_call_id";
  const badId: Violation = { code, path: [...path, "id"], id };
  const unanswered: Violation = { code: "unanswered_tool_call", path, id };

  // No result could have named such a call, so the lack of one is part of the same fault.
  if (!call.answer && (blank || call.idLastUsed === call.turn)) {
    const needsResult = !report.ignores(unanswered.code);
    const repair = `gave the call a new id${needsResult ? " and an error result" : ""}`;
    if (report.add({ ...badId, repair })) return { id: newId(), needsResult };
    return { id, needsResult: report.add(unanswered) };
  }
  const needsResult = !call.answer && report.add(unanswered);
  const needsId = (blank || call.idLastUsed !== undefined) && report.add(badId);
  return { id: needsId ? newId() : id, needsResult };
}

/** An assistant message, then its results in the order they had, then those that it lacked. */
function buildTurn(
  turn: AssistantMessage,
  calls: CallSite[],
  repairs: Map<CallSite, CallRepair>,
  results: Message[],
): Message[] {
  let { content } = turn;
  const added: ToolResultMessage[] = [];
  for (const call of calls) {
    const { id, needsResult } = repairs.get(call) as CallRepair;
    if (id !== call.block.id) {
      if (content === turn.content) content = [...content];
      content[call.index] = { ...call.block, id };
    }
    if (needsResult) added.push(errorResult(id, call.block.name, turn.timestamp));
  }
  return [content === turn.content ? turn : { ...turn, content }, ...results, ...added];
}

/** The index of the message that a result should follow: its call's turn, unless it must stay. */
function turnToFollow({ message, index, follows, call }: ResultSite, report: Report): number {
  if (!call || call.turn === follows) return follows;
  const path = ["messages", index];
  const isMoved = report.add({ code: "misplaced_tool_result", path, id: message.toolCallId });
  return isMoved ? call.turn : follows;
}

/** The messages that replace a result with no call of its own; undefined if it must stay. */
function replaceUnmatched(result: ResultSite, report: Report): Message[] | undefined {
  const { message, index, duplicateOf } = result;
  const isRepeat =
    duplicateOf && sameJson({ ...duplicateOf.message, timestamp: 0 }, { ...message, timestamp: 0 });
  const isReplaced = report.add({
    code: duplicateOf ? "duplicate_tool_result" : "orphan_tool_result",
    path: ["messages", index],
    id: message.toolCallId,
    repair: isRepeat ? "removed the exact repeat" : undefined,
  });
  if (!isReplaced) return undefined;
  return isRepeat ? [] : [toUserMessage(message)];
}

function toUserMessage(result: ToolResultMessage): UserMessage {
  const { role, toolCallId, toolName, isError, cacheControl, content, ...rest } = result;
  const text = `${isError ? "Error" : "Result"} from the tool ${toolName} (call ${toolCallId}):`;
  const parts: Part<UserMessage>[] = [{ type: "text", text }, ...content];
  // A user message has no cache mark of its own. One on its last part marks the same place.
  const marked = parts.map((part, index) =>
    cacheControl && index === parts.length - 1 ? { ...part, cacheControl } : part,
  );
  return { role: "user", content: marked, ...rest };
}

function errorResult(toolCallId: string, toolName: string, timestamp: number): ToolResultMessage {
  const text = "No result was recorded for this call. It may not have run.";
  const content = [{ type: "text" as const, text }];
  return { role: "toolResult", toolCallId, toolName, content, isError: true, timestamp };
}

/** Makes ids that are not in use. They are counted, not random, so that a repair is repeatable. */
function createIdSource({ calls, results }: Pairing): () => string {
  const taken = new Set([
    ...[...calls.values()].flat().map((call) => call.block.id),
    ...[...results.values()].map((result) => result.message.toolCallId),
  ]);
  let count = 0;
  return () => {
    let id: string;
    do id = `call_repaired_${++count}`;
    while (taken.has(id));
    return id;
  };
}
