// Wraps a reply's signatures for a client that would otherwise have no way to send them back.

import type { AssistantContentItem, AssistantMessage } from "@turnwire/types/chat";
import { sameJson } from "@turnwire/validators/internal";
import { itemIdOf } from "../call-ids.js";
import { APIS, type ReplyWritingFormat } from "../format.js";
import { hash } from "../hash.js";
import { merge } from "../json.js";
import type { PreparedPart, Thinking } from "../prepared-parts.js";
import type { ClientOptions } from "../respond/head.js";
import type { ReplyForm } from "../respond/rules.js";
import { isSearchPart } from "../tools/web-search.js";
import { isSameModel } from "../write/same-model.js";
import { type SignedPart, wrap } from "./wrapper.js";

/**
 * Toward its own format a reply needs wrappers only if the client's next request would not show
 * who wrote it: another provider did, or another model than the client names.
 */
export function createSigner(
  format: ReplyWritingFormat,
  message: AssistantMessage,
  replyId: string,
  { request, hasOtherProvider }: ClientOptions,
): Signer | undefined {
  const asked = request?.model;
  const hasOtherModel =
    typeof asked === "string" && !modelsOf(message).some((name) => isSameModel(name, asked));
  const needsWrappers = format.apis.includes(message.api)
    ? hasOtherProvider || hasOtherModel
    : Object.values(APIS).some((apis) => apis.includes(message.api));
  return needsWrappers ? new Signer(format, message, replyId) : undefined;
}

/**
 * Each thinking block holds its own wrapper. The signatures of texts and calls, and those that a
 * stream learns too late, travel together in a further block that has no text.
 */
export class Signer {
  readonly #format: ReplyWritingFormat;
  readonly #message: AssistantMessage;
  readonly #reply: string;
  /** For each index so far, what comes before it. */
  readonly #places = [{ calls: 0, texts: 0 }];

  /** A stream asks for a block's wrapper when the block ends, and again when the reply does. */
  readonly #wrappers = new Map<number, { parts: SignedPart[]; wrapper: string }>();

  constructor(format: ReplyWritingFormat, message: AssistantMessage, replyId: string) {
    this.#format = format;
    this.#message = message;
    this.#reply = hash(replyId);
  }

  /** Gives a whole thinking block its wrapper, which also holds the `others`. */
  sign(part: Thinking, index: number, others: SignedPart[] = []): Thinking {
    const own = !this.#format.replyRules.joinsThinking && this.#signedPart(index);
    return own ? this.#hold(part, [own, ...others]) : part;
  }

  /** The parts that are written, with their wrappers. A stream sends `carrier` after them. */
  signAll(prepared: (PreparedPart | undefined)[], form: ReplyForm): PreparedPart[] {
    const signed = prepared.map((part, index) =>
      part?.type === "thinking" ? this.sign(part, index) : part,
    );
    const hasWrapper = (index: number): boolean => signed[index] !== prepared[index];
    const rest = form === "response" ? this.#unsent(hasWrapper) : [];
    const first = prepared.findIndex((_, index) => hasWrapper(index));
    const holder = prepared[first];
    if (rest.length > 0 && holder?.type === "thinking")
      signed[first] = this.sign(holder, first, rest);
    else if (rest.length > 0) {
      const call = this.#format.replyRules.joinsThinking
        ? -1
        : signed.findIndex((part) => part?.type === "toolCall");
      signed.splice(call < 0 ? signed.length : call, 0, this.#hold(blank(), rest));
    }
    return signed.filter((part) => part !== undefined);
  }

  /** The block for the signatures that have not gone out, if there are any. */
  carrier(isSent: (index: number) => boolean): Thinking | undefined {
    const rest = this.#unsent(isSent);
    return rest.length > 0 ? this.#hold(blank(), rest) : undefined;
  }

  #unsent(isSent: (index: number) => boolean): SignedPart[] {
    const { content, api } = this.#message;
    const hasThinking = content.some(({ type }) => type === "thinking");
    // Responses' signatures on texts and calls are ids, which matter only beside reasoning.
    if (!hasThinking && APIS["openai-responses"].includes(api)) return [];
    // Toward its own format they are in their places, and one wrapper is enough to name their model.
    const isOwn = this.#format.apis.includes(api);
    const isInPlace = (type: string): boolean =>
      isOwn && (type === "provider" || (hasThinking && type !== "thinking"));
    return content
      .map(({ type }, index) =>
        isSent(index) || isInPlace(type) ? undefined : this.#signedPart(index),
      )
      .filter((part) => part !== undefined);
  }

  #hold(part: Thinking, parts: SignedPart[]): Thinking {
    const index = parts[0]?.index ?? 0;
    let known = this.#wrappers.get(index);
    if (!known || !sameJson(known.parts, parts)) {
      const { api, provider } = this.#message;
      const models = modelsOf(this.#message);
      known = { parts, wrapper: wrap({ api, provider, models, reply: this.#reply, parts }) };
      this.#wrappers.set(index, known);
    }
    return this.#format.replyRules.holdWrapper(part, known.wrapper);
  }

  #signedPart(index: number): SignedPart | undefined {
    const { content } = this.#message;
    const keys = signedKeys(content[index]);
    for (let known = this.#places.length - 1; keys && known < index; known++) {
      const [part, { calls = 0, texts = 0 } = {}] = [content[known], this.#places[known]];
      this.#places.push({
        calls: calls + Number(part?.type === "toolCall"),
        texts: texts + Number(part?.type === "text" && part.text !== ""),
      });
    }
    const { calls = 0, texts = 0 } = this.#places[index] ?? {};
    return keys && { index, calls, texts, ...keys };
  }
}

function signedKeys(
  part: AssistantContentItem | undefined,
): Omit<SignedPart, "index" | "calls" | "texts"> | undefined {
  if (part?.type === "thinking" && (part.thinking || part.thinkingSignature)) {
    const { type, thinking: text, thinkingSignature: signature = "", redacted = false } = part;
    return { type, signature, text, isHidden: redacted };
  }
  // A provider refuses thinking whose searches are missing, and no other format can show them.
  if (part?.type === "provider" && isSearchPart(part)) {
    const text = JSON.stringify({ kind: part.kind, data: part.data });
    return { type: "provider", signature: "", text, isHidden: false };
  }
  if (part?.type === "text" && part.textSignature)
    return { type: "text", signature: part.textSignature, text: "", isHidden: part.text === "" };
  if (part?.type === "toolCall" && (part.thoughtSignature || itemIdOf(part.id)))
    return {
      type: "toolCall",
      signature: part.thoughtSignature ?? "",
      text: part.id,
      isHidden: false,
    };
  return undefined;
}

function modelsOf({ model, responseModel = "" }: AssistantMessage): string[] {
  return (model === responseModel ? [model] : [model, responseModel]).filter(Boolean);
}

function blank(): Thinking {
  return { type: "thinking", thinking: "", path: ["content"], formatData: {} };
}

/** For the formats in which thinking without text is redacted, with its signature as its data. */
export function holdAsSignature(part: Thinking, wrapper: string): Thinking {
  const isRedacted = part.redacted || part.thinking === "";
  return merge(part, { thinkingSignature: wrapper, redacted: isRedacted });
}
