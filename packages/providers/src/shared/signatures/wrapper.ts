// A wrapper carries what a model needs back through a client of another format. It is base64, since
// Gemini's and Bedrock's SDKs decode their opaque fields, of a mark, a checksum and a JSON text.
import { parseJson } from "@turnwire/core/internal";
import { isRecord } from "@turnwire/validators/internal";
import { fromBase64, toBase64 } from "../files.js";
import { hash } from "../hash.js";

const MARK = "turnwire:";
/** The mark has nine bytes, so every wrapper starts with the same characters. */
const PREFIX = "dHVybndpcmU6";
/** A signature is a wrapper, or JSON with wrappers among its strings. */
const WRAPPERS = /dHVybndpcmU6[^"]*/g;

/** A part of a reply that its model needs back: one with a signature, or a step of a web search. */
export interface SignedPart {
  type: "text" | "thinking" | "toolCall" | "provider";
  /** Its index in the reply. A later wrapper for the same index replaces an earlier one. */
  index: number;
  /** How many calls, and texts that are not empty, come before it. */
  calls: number;
  texts: number;
  signature: string;
  /** The thinking itself, since clients split and join its text. For a call its whole id, and for a search its JSON. */
  text: string;
  /** Thinking that is redacted, or a text that is empty. */
  isHidden: boolean;
}

export interface Contents {
  api: string;
  /** Empty if it is not known. */
  provider: string;
  /** The names of the model that wrote the reply, as it was asked for and as it answered. */
  models: string[];
  /** Tells apart replies that a client has joined into one turn. */
  reply: string;
  parts: SignedPart[];
}

type Types<T> = Record<keyof T, string>;

const CONTENTS_TYPES: Partial<Types<Contents>> = {
  api: "string",
  provider: "string",
  reply: "string",
};
const PART_TYPES: Types<SignedPart> = {
  type: "string",
  index: "number",
  calls: "number",
  texts: "number",
  signature: "string",
  text: "string",
  isHidden: "boolean",
};

export function wrap(contents: Contents): string {
  const json = JSON.stringify(contents);
  const text = `${MARK}${hash(json)}:${json}`;
  // ASCII is its own UTF-8.
  return /[^\0-~]/.test(text) ? toBase64(new TextEncoder().encode(text)) : btoa(text);
}

/** Whether the signature is one wrapper, and not JSON that holds some. */
export function isWrapper(signature: string | undefined): signature is string {
  return signature?.startsWith(PREFIX) ?? false;
}

export function hasWrapper(signature: string | undefined): signature is string {
  return signature?.includes(PREFIX) ?? false;
}

/** The contents of each wrapper in a signature: undefined for one that is cut, altered or malformed. */
export function openWrappers(signature: string): (Contents | undefined)[] {
  return (signature.match(WRAPPERS) ?? []).map((wrapper) => {
    const text = decode(wrapper);
    const start = text.indexOf(":", MARK.length);
    const json = text.slice(start + 1);
    const contents = text.slice(MARK.length, start) === hash(json) && parseJson(json);
    return isContents(contents) ? contents : undefined;
  });
}

/** Python's SDK for Gemini sends it back in the URL-safe alphabet. */
function decode(wrapper: string): string {
  try {
    return new TextDecoder().decode(fromBase64(wrapper.replaceAll("-", "+").replaceAll("_", "/")));
  } catch {
    return "";
  }
}

function isContents(value: unknown): value is Contents {
  if (!hasTypes(value, CONTENTS_TYPES)) return false;
  const { models, parts } = value;
  return (
    Array.isArray(models) &&
    models.every((name) => typeof name === "string") &&
    Array.isArray(parts) &&
    parts.every((part) => hasTypes(part, PART_TYPES) && !hasWrapper(String(part.signature)))
  );
}

function hasTypes(value: unknown, types: Record<string, string>): value is Record<string, unknown> {
  return (
    isRecord(value) && Object.entries(types).every(([key, type]) => typeof value[key] === type)
  );
}
