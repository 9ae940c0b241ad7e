import { parseArguments } from "@turnwire/core/internal/messages/arguments";
import { describeValue } from "@turnwire/validators/internal/describe";
import { asObject } from "@turnwire/validators/internal/json";
import type { Decoder } from "../shared/format.js";
import { asList, type JsonObject } from "../shared/json.js";
import { accumulate } from "../shared/read/accumulate.js";
import { endCallText } from "../shared/read/arguments.js";
import type { Block } from "../shared/read/blocks.js";
import type { Field } from "../shared/read/field.js";
import type { Slot } from "../shared/read/part-list.js";
import type { Reply } from "../shared/read/reply.js";
import { readOutcome } from "./from-response.js";
import { memberOf } from "./member.js";
import { isServerCall, readCitation, readOtherBlock } from "./read-blocks.js";

/** A block that is neither text, reasoning nor the client's call, while it arrives. */
interface OtherBlock {
  kind: "other";
  slot: Slot;
  name: string;
  data: JsonObject;
  input: string;
  source: Field;
}

/** The usage follows `messageStop`, so the reply ends only with the stream. */
export function createDecoder(reply: Reply): Decoder {
  const open = new Map<number, Block | OtherBlock>();

  function start(index: number, source: Field): Block | OtherBlock | undefined {
    const [name] = Object.keys(source.object({}));
    if (!name) return undefined;
    const body = source.get(name);
    if (name === "toolUse" && !isServerCall(body)) {
      const [id, tool] = [body.get("toolUseId").string(""), body.get("name").string("")];
      body.get("type").is("tool_use");
      body.skip(["input"]);
      const rest = body.rest();
      return keep(
        index,
        reply.call(id, tool, Object.keys(rest).length > 0 ? { toolUse: rest } : {}),
      );
    }
    const data = name === "toolUse" || !Array.isArray(body.value) ? { ...body.object({}) } : {};
    return keep(index, {
      kind: "other",
      slot: reply.parts.reserve(),
      name,
      data,
      input: "",
      source,
    });
  }

  function keep<Opened extends Block | OtherBlock>(index: number, block: Opened): Opened {
    open.set(index, block);
    return block;
  }

  /** Text and reasoning have no start event, and some models give both one index. */
  function textAt(index: number, kind: "text" | "thinking", source: Field): Block {
    const block = open.get(index);
    if (block?.kind === kind) return block;
    // A text whose stop event is missing would make a writer hold the next one back.
    for (const [at, other] of open)
      if (at === index || (kind === "text" && other.kind === kind)) close(at, source);
    return keep(index, reply.text(kind));
  }

  function readDelta(index: number, delta: Field): void {
    const text = delta.get("text");
    if (text.present) {
      const piece = text.string();
      if (piece || open.has(index)) textAt(index, "text", delta).append(piece);
      return;
    }
    const reasoning = delta.get("reasoningContent");
    const citation = delta.get("citation");
    if (reasoning.present) {
      const block = textAt(index, "thinking", delta).append(reasoning.get("text").string(""));
      const secret = reasoning.get("redactedContent").string("");
      block.signature += secret || reasoning.get("signature").string("");
      if (secret && block.kind === "thinking") block.redacted = true;
    } else if (citation.present) {
      const block = textAt(index, "text", delta);
      if (block.kind === "text") block.citations.push(readCitation(citation));
    } else extend(open.get(index), delta);
  }

  function extend(block: Block | OtherBlock | undefined, delta: Field): void {
    const [name = ""] = Object.keys(delta.object({}));
    const input = delta.find(["toolUse", "input"]).string("");
    if (block?.kind === "toolcall" && name === "toolUse") block.append(input);
    else if (block?.kind !== "other" || name !== block.name) {
      if (name)
        delta.loseOnce(
          `delta ${name}`,
          "dropped_content",
          `a delta of kind ${describeValue(name)} has no counterpart`,
        );
    } else if (name === "toolUse") block.input += input;
    else if (name === "toolResult")
      block.data.content = [...asList(block.data.content), ...asList(delta.get(name).value)];
    else accumulate(block.data, delta.get(name).object({}), true);
  }

  function close(index: number, source: Field): void {
    const block = open.get(index);
    open.delete(index);
    if (block?.kind === "other") {
      const data =
        block.name === "toolUse"
          ? { ...block.data, input: parseArguments(block.input).arguments }
          : block.data;
      reply.add(readOtherBlock(block.source.withValue({ [block.name]: data })), block.slot);
    } else if (block?.kind === "toolcall") endCallText(block, source);
    else block?.end();
  }

  /** Nearly every event adds to a text that is open, and needs no closer look. */
  function continuesText({ contentBlockDelta }: JsonObject): boolean {
    const { contentBlockIndex, delta } = asObject(contentBlockDelta);
    const { text } = asObject(delta);
    const block = open.get(contentBlockIndex as number);
    if (block?.kind !== "text" || typeof text !== "string") return false;
    block.append(text);
    return true;
  }

  function read(event: Field): void {
    if (continuesText(event.value as JsonObject)) return;
    const name = memberOf(event.value as JsonObject);
    const payload = event.get(name);
    const index = payload.get("contentBlockIndex").count(0);
    if (name === "contentBlockDelta") readDelta(index, payload.get("delta"));
    else if (name === "contentBlockStop") close(index, payload);
    else if (name === "contentBlockStart") {
      close(index, payload);
      start(index, payload.get("start"));
    } else if (name === "messageStart") reply.begin();
    else {
      if (name === "messageStop") for (const left of open.keys()) close(left, payload);
      readOutcome(payload, reply);
    }
  }

  function end(): boolean {
    for (const block of open.values()) {
      if (block.kind === "other")
        block.source.lose("dropped_content", "a block that was cut off is left out");
    }
    return reply.rawStopReason !== "";
  }

  return { read, end };
}
