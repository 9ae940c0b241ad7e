import type {
  AssistantMessage,
  Message,
  ToolResultMessage,
  UserMessage,
} from "@turnwire/types/chat";
import { sameJson } from "@turnwire/validators/internal";
import { isBlank, isEmptyMessage } from "./blocks.js";
import { type Call, type Pairing, pairCalls, type Result } from "./pairing.js";
import type { Fault } from "./rules.js";

type NewId = () => string;

/** Lays the messages out so that none is empty and each call is followed by its one result. */
export function mendTurns(messages: readonly Message[], faults: Fault[]): Message[] {
  const pairing = pairCalls(messages);
  const newId = idSource(pairing);
  return messages.flatMap((message, index): Message[] => {
    const calls = pairing.calls.get(index);
    if (calls && message.role === "assistant") return mendTurn(message, calls, newId, faults);
    const result = pairing.results.get(index);
    if (result) return mendResult(result, faults);
    if (!isEmptyMessage(message)) return [message];
    faults.push({ code: "empty_message", path: ["messages", index] });
    return [];
  });
}

/** An assistant message, then its results in the order they had, then those that it lacked. */
function mendTurn(turn: AssistantMessage, calls: Call[], newId: NewId, faults: Fault[]): Message[] {
  let { content } = turn;
  const answers: Pick<Result, "index" | "message">[] = [];
  const standIns: ToolResultMessage[] = [];
  for (const call of calls) {
    const id = checkCall(call, faults) ? call.block.id : newId();
    if (id !== call.block.id) {
      if (content === turn.content) content = [...content];
      content[call.index] = { ...call.block, id };
    }
    if (!call.answer) standIns.push(errorResult(id, call.block.name, turn.timestamp));
    else if (id === call.block.id) answers.push(call.answer);
    else answers.push({ ...call.answer, message: { ...call.answer.message, toolCallId: id } });
  }
  return [
    content === turn.content ? turn : { ...turn, content },
    ...answers.sort((a, b) => a.index - b.index).map((answer) => answer.message),
    ...standIns,
  ];
}

/** Records a call's faults, and says whether it can keep its id. */
function checkCall(call: Call, faults: Fault[]): boolean {
  const { id } = call.block;
  const path = ["messages", call.turn, "content", call.index];
  const blank = isBlank(id);
  const keepsId = !blank && call.idLastUsed === undefined;
  // No result could have named such a call, so the lack of one is not a second fault.
  const unnameable = blank || call.idLastUsed === call.turn;
  if (!call.answer && !unnameable) faults.push({ code: "unanswered_tool_call", path, id });
  if (!keepsId) {
    faults.push({
      code: blank ? "empty_tool_call_id" : "duplicate_tool_call_id",
      path: [...path, "id"],
      id,
      repair: !call.answer && unnameable ? "gave the call a new id and an error result" : undefined,
    });
  }
  return keepsId;
}

/** What stays in a result's place: nothing if it answers a call, whose turn has taken it along. */
function mendResult({ message, index, follows, call, rival }: Result, faults: Fault[]): Message[] {
  const place = { path: ["messages", index], id: message.toolCallId };
  if (call) {
    if (call.turn !== follows) faults.push({ code: "misplaced_tool_result", ...place });
    return [];
  }
  if (rival && sameJson({ ...rival.message, timestamp: 0 }, { ...message, timestamp: 0 })) {
    faults.push({ code: "duplicate_tool_result", ...place, repair: "removed the exact repeat" });
    return [];
  }
  faults.push({ code: rival ? "duplicate_tool_result" : "orphan_tool_result", ...place });
  return [asUserMessage(message)];
}

function asUserMessage(result: ToolResultMessage): UserMessage {
  const { role, toolCallId, toolName, isError, content, ...rest } = result;
  const text = `${isError ? "Error" : "Result"} from the tool ${toolName} (call ${toolCallId}):`;
  return { role: "user", content: [{ type: "text", text }, ...content], ...rest };
}

function errorResult(toolCallId: string, toolName: string, timestamp: number): ToolResultMessage {
  const text = "No result was recorded for this call. It may not have run.";
  const content = [{ type: "text" as const, text }];
  return { role: "toolResult", toolCallId, toolName, content, isError: true, timestamp };
}

/** Makes ids that no call has. They are counted, not random, so that a repair is repeatable. */
function idSource({ calls }: Pairing): NewId {
  const taken = new Set([...calls.values()].flat().map((call) => call.block.id));
  let count = 0;
  return () => {
    let id: string;
    do id = `call_repaired_${++count}`;
    while (taken.has(id));
    return id;
  };
}
