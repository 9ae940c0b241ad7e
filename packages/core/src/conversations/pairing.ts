import type { Message, ToolCall, ToolResultMessage } from "@turnwire/types/chat";
import { isBlank } from "./empty.js";

/** A tool call, and where it is in the conversation. */
export interface CallSite {
  block: ToolCall;
  /** The index of its message, and its own in that message's content. */
  turn: number;
  index: number;
  /** The index of the latest message, its own included, that has an earlier call with this id. */
  idLastUsed?: number;
  answer?: ResultSite;
}

/** A tool result, and where it is in the conversation. */
export interface ResultSite {
  message: ToolResultMessage;
  index: number;
  /** The index of the last message before it that is not a result. */
  follows: number;
  call?: CallSite;
  /** For a second result of one call: the result that answered it first. */
  duplicateOf?: ResultSite;
}

/** The calls of each assistant message, and each result, by the index of the message. */
export interface Pairing {
  calls: Map<number, CallSite[]>;
  results: Map<number, ResultSite>;
}

/** Decides which result answers which call, even where ids are blank or used twice. */
export function pairCalls(messages: readonly Message[]): Pairing {
  const pairing: Pairing = { calls: new Map(), results: new Map() };
  const latest = new Map<string, SameIdCalls>();
  const early = new Map<string, ResultSite>();
  let follows = -1;

  for (const [index, message] of messages.entries()) {
    if (message.role === "toolResult") {
      const result: ResultSite = { message, index, follows };
      pairing.results.set(index, result);
      const candidates = latest.get(message.toolCallId);
      if (candidates) candidates.answer(result);
      else if (!isBlank(message.toolCallId)) early.set(message.toolCallId, result);
      continue;
    }
    follows = index;
    if (message.role !== "assistant") continue;
    const calls: CallSite[] = [];
    for (const [at, block] of message.content.entries()) {
      if (block.type !== "toolCall") continue;
      const previous = latest.get(block.id);
      const call: CallSite = { block, turn: index, index: at, idLastUsed: previous?.turn };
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

function link(call: CallSite, result: ResultSite): void {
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

  add(call: CallSite): void {
    const named = this.#byName.get(call.block.name) ?? { calls: [], next: 0 };
    this.#byName.set(call.block.name, named);
    named.calls.push(call);
    this.#all.calls.push(call);
  }

  answer(result: ResultSite): void {
    const named = this.#byName.get(result.message.toolName);
    const call = (named && firstUnanswered(named)) ?? firstUnanswered(this.#all);
    if (call) link(call, result);
    else result.duplicateOf = (named ?? this.#all).calls.at(-1)?.answer;
  }
}

interface Queue {
  calls: CallSite[];
  next: number;
}

function firstUnanswered(queue: Queue): CallSite | undefined {
  while (queue.calls[queue.next]?.answer) queue.next++;
  return queue.calls[queue.next];
}
