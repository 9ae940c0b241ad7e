// A key of `providerData[format]` that starts with `~` says how to lay the typed fields out again.
// Hints are stored, so their names never change. Stored JSON may be anything, so readers still check.
import type { AnthropicHints } from "../anthropic/hints.js";
import type { BedrockHints } from "../bedrock/hints.js";
import type { GeminiHints } from "../gemini/hints.js";
import type { ChatHints } from "../openai-chat/hints.js";
import type { ResponsesHints } from "../openai-responses/hints.js";
import type { JsonObject } from "./json.js";

/** The hints that any format may have. */
interface SharedHints {
  /** The keys of the enclosing object, which has no value of its own here. */
  "~parent": JsonObject;
  /** Keys that the source lacked, and the writer would otherwise fill in. */
  "~omit": string[];
  /** The provider that takes this message or tool as it is. On settings, the model that takes them. */
  "~verbatim": string;
  /** On a context: the messages and blocks that its system prompt was made of. */
  "~system": JsonObject[];
  /** On a system message: it was the system prompt, which had more than text. */
  "~isPrompt": boolean;
  /** On a reply: its calls use ids again. */
  "~repeatsIds": boolean;
  /** On a reply: what its response said around the message. */
  "~response": JsonObject;
  /** On a reply: the error body that it was read from. */
  "~error": JsonObject;
  /** On a reply: the other keys of its line in a batch's results. */
  "~batch": JsonObject;
  /** On a call: its arguments' text, which is not a JSON object. */
  "~arguments": string;
  /** The key of a cache mark whose style is not the provider's usual one. */
  "~cacheKey": string;
  /** On a file: OpenAI's `file_data` was base64, and not a data URL. */
  "~bareData": boolean;
  /** On a tool: it was declared without a schema. */
  "~noSchema": boolean;
  /** On settings: whom they were for. */
  "~provider": string;
  /** On settings: the row that spelled each, where that is not the usual one. */
  "~spellings": JsonObject;
  /** On settings: where each server-side tool stood among all tools. */
  "~toolPositions": number[];
  /** On settings: the reply's schema had no name. */
  "~unnamedSchema": boolean;
  /** On settings: the entries of an allow-list that name no function. */
  "~otherAllowed": JsonObject[];
  /** While a request is written: a server-side tool was left out. */
  "~lostTools": boolean;
  /** While a request is written: another format's web search became the target's. */
  "~addedSearch": boolean;
}

type Declared =
  SharedHints | AnthropicHints | BedrockHints | GeminiHints | ChatHints | ResponsesHints;
type NameIn<Each> = Each extends unknown ? keyof Each : never;
type ValueIn<Each, Name> = Each extends unknown
  ? Name extends keyof Each
    ? Each[Name]
    : never
  : never;

/** Every format's hints. */
export type Hints = { [Name in NameIn<Declared>]?: ValueIn<Declared, Name> | undefined };
