import type { Message, ToolCall, ToolResultMessage } from "@turnwire/types/chat";
import { isBlank } from "./blocks.js";

export interface Call {
  block: ToolCall;
  /** The index of its message, and its own in that message's content. */
  turn: number;
  index: number;
  /** The index of the latest message before it, or its own, with another call of this id. */
  idLastUsed?: number;
  answer?: Result;
}

export interface Result {
  message: ToolResultMessage;
  index: number;
  /** The index of the last message before it that is not a result. */
  follows: number;
  call?: Call;
  /** For a result that came too late to get a call: the one that answered before it. */
  rival?: Result;
}

/** The calls of each assistant message, and each result, by the index of the message. */
export interface Pairing {
  calls: Map<number, Call[]>;
  results: Map<number, Result>;
}

/** Decides which result answers which call, even where ids are blank or used twice. */
export function pairCalls(messages: readonly Message[]): Pairing {
  const pairing: Pairing = { calls: new Map(), results: new Map() };
  const latest = new Map<string, SameIdCalls>();
  const early = new Map<string, Result>();
  let follows = -1;

  for (const [index, message] of messages.entries()) {
    if (message.role === "toolResult") {
      const result: Result = { message, index, follows };
      pairing.results.set(index, result);
      const candidates = latest.get(message.toolCallId);
      if (candidates) candidates.answer(result);
      else if (!isBlank(message.toolCallId)) early.set(message.toolCallId, result);
      continue;
    }
    follows = index;
    if (message.role !== "assistant") continue;
    const calls: Call[] = [];
    for (const [at, block] of message.content.entries()) {
      if (block.type !== "toolCall") continue;
      const previous = latest.get(block.id);
      const call: Call = { block, turn: index, index: at, idLastUsed: previous?.turn };
      const group = previous?.turn === index ? previous : new SameIdCalls(index);
      group.add(call);
      latest.set(block.id, group);
      calls.push(call);
    }
    if (calls.length > 0) pairing.calls.set(index, calls);
  }

  // A result stored before its call is one fault, not an orphan and an unanswered call.
  for (const calls of pairing.calls.values()) {
    for (const call of calls) {
      const result = early.get(call.block.id);
      if (result && !result.call && !call.answer) link(call, result);
    }
  }
  return pairing;
}

function link(call: Call, result: Result): void {
  call.answer = result;
  result.call = call;
}

/** The calls of one turn that share an id. Results take them by tool name, then in order. */
class SameIdCalls {
  readonly turn: number;
  readonly #all: Queue = { calls: [], next: 0 };
  readonly #byName = new Map<string, Queue>();

  constructor(turn: number) {
    this.turn = turn;
  }

  add(call: Call): void {
    const named = this.#byName.get(call.block.name) ?? { calls: [], next: 0 };
    this.#byName.set(call.block.name, named);
    named.calls.push(call);
    this.#all.calls.push(call);
  }

  answer(result: Result): void {
    const named = this.#byName.get(result.message.toolName);
    const call = (named && firstUnanswered(named)) ?? firstUnanswered(this.#all);
    if (call) link(call, result);
    else result.rival = (named ?? this.#all).calls.at(-1)?.answer;
  }
}

interface Queue {
  calls: Call[];
  next: number;
}

function firstUnanswered(queue: Queue): Call | undefined {
  while (queue.calls[queue.next]?.answer) queue.next++;
  return queue.calls[queue.next];
}
