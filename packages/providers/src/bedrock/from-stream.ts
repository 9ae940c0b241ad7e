import { asObject, describeValue } from "@turnwire/validators/internal";
import type { Decoder } from "../shared/format.js";
import { asList, type JsonObject } from "../shared/json.js";
import { accumulate } from "../shared/read/accumulate.js";
import { endCallText, parseInput } from "../shared/read/arguments.js";
import { joinBase64 } from "../shared/read/base64.js";
import type { Builder } from "../shared/read/builders.js";
import type { Field } from "../shared/read/field.js";

import type { Reply } from "../shared/read/reply.js";
import { readOutcome } from "./from-response.js";
import { memberOf } from "./member.js";
import { isServerCall, readCitation, readFileOrProviderPart } from "./read-blocks.js";

/** A block that is neither text, reasoning nor the client's call, while it arrives. */
interface ProviderBlock {
  kind: "provider";
  name: string;
  data: JsonObject;
  input: string;
  source: Field;
}

/** The usage follows `messageStop`, so the reply ends only with the stream. */
export function createDecoder(reply: Reply): Decoder {
  const open = new Map<number, Builder | ProviderBlock>();
  /** The pieces of a block's redacted reasoning or of its file. */
  const bytes = new Map<Builder | ProviderBlock, Field[]>();

  function addBytes(block: Builder | ProviderBlock, piece: Field): void {
    if (!bytes.has(block)) bytes.set(block, []);
    bytes.get(block)?.push(piece);
  }

  function joinBytes(block: Builder | ProviderBlock): void {
    const pieces = bytes.get(block);
    if (!pieces) return;
    if (block.kind !== "provider") block.signature = joinBase64(pieces);
    else block.data.source = { ...asObject(block.data.source), bytes: joinBase64(pieces) };
    bytes.delete(block);
  }

  function start(index: number, source: Field): Builder | ProviderBlock | undefined {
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
      kind: "provider",

      name,
      data,
      input: "",
      source,
    });
  }

  function keep<Opened extends Builder | ProviderBlock>(index: number, block: Opened): Opened {
    open.set(index, block);
    return block;
  }

  /** Text and reasoning have no start event, and some models give both one index. */
  function textAt(index: number, kind: "text" | "thinking", source: Field): Builder {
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
      const secret = reasoning.get("redactedContent");
      block.signature += reasoning.get("signature").string("");
      if (secret.string("") && block.kind === "thinking") {
        block.redacted = true;
        addBytes(block, secret);
      }
    } else if (citation.present) {
      const block = textAt(index, "text", delta);
      if (block.kind === "text") block.citations.push(readCitation(citation));
    } else extend(open.get(index), delta);
  }

  function extend(block: Builder | ProviderBlock | undefined, delta: Field): void {
    const [name = ""] = Object.keys(delta.object({}));
    const input = delta.find(["toolUse", "input"]).string("");
    if (block?.kind === "toolcall" && name === "toolUse") block.append(input);
    else if (block?.kind !== "provider" || name !== block.name) {
      if (name)
        delta.loseOnce(
          `delta ${name}`,
          "dropped_content",
          `a delta of kind ${describeValue(name)} has no counterpart`,
        );
    } else if (name === "toolUse") block.input += input;
    else if (name === "toolResult")
      block.data.content = [...asList(block.data.content), ...asList(delta.get(name).value)];
    else {
      const piece = delta.find([name, "source", "bytes"]);
      if (piece.string("")) addBytes(block, piece);
      accumulate(block.data, delta.get(name).rest(), true);
    }
  }

  function close(index: number, source: Field): void {
    const block = open.get(index);
    open.delete(index);
    if (block) joinBytes(block);
    if (block?.kind === "provider") {
      reply.sources.part = block.source;
      const data =
        block.name === "toolUse" ? { ...block.data, input: parseInput(block.input) } : block.data;
      reply.add(readFileOrProviderPart(block.source.withValue({ [block.name]: data })));
    } else if (block?.kind !== "toolcall") block?.end();
    else if (block.text) endCallText(block, source);
    else reply.endEmptyCall(block);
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
      for (const [left, block] of name === "messageStop" ? open : []) {
        if (block.kind === "toolcall" && !block.text) block.isCutOff = true;
        close(left, payload);
      }
      readOutcome(payload, reply);
    }
  }

  function end(): boolean {
    for (const block of open.values()) {
      if (block.kind === "provider")
        block.source.lose("dropped_content", "a block that was cut off is left out");
      else joinBytes(block);
    }
    return reply.rawStopReason !== "";
  }

  return { read, end };
}
