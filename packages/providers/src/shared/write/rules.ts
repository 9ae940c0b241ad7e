import type { Part } from "@turnwire/core";
import type { FilePart, ImageContent, Message, ThinkingLevel } from "@turnwire/types/chat";
import type { CacheStyle } from "../cache-styles.js";
import type { FormatData } from "../provider-data.js";
import type { Step } from "../rules/rule.js";
import type { NameRule } from "./names.js";

/** Whom a request is for. */
export interface Endpoint {
  model: string;
  /** Absent for the format's own vendor. */
  provider?: string | undefined;
}

/** The rules that a request must meet, as data. `docs/reference/provider-rules.md` gives their sources. */
export interface RequestRules {
  /** What the rules of the model and its API change. Their `limits` are among the keys below. */
  settingSteps?: readonly Step[];
  turnSteps?: readonly Step[];
  /** The levels of reasoning that the model has, in rising order. */
  efforts?: readonly ThinkingLevel[];

  callIds: NameRule;
  toolNames: NameRule;
  /** Whether the ids that the provider itself issued go back as they are, however they are spelled. */
  keepsOwnIds?: boolean;
  /** The id by which a result names a call, where that is not the whole of the stored id. */
  resultId?(storedId: string): string;

  /** Whether instructions can come part-way. If not, they join the system prompt. */
  takesLateInstructions?: boolean;
  /** Whether other messages may stand between a call and its result. */
  takesLateResults?: boolean;
  startsWithUser?: boolean;
  /** Whether blank text, empty messages and unsigned thinking are refused by every model. */
  refusesBlanks?: boolean;
  /** Whether a tool result can be marked as an error. */
  marksErrors?: boolean;
  /** Whether the request continues a conversation that the provider has stored. */
  continuesStored?(settings: FormatData): boolean;

  /** Whether a file can go in a message of this role, in the format's own form. */
  takesFile(file: FilePart, role: Message["role"]): boolean;
  /** Whether a model takes back the files of its own replies, as it takes a user's. */
  takesOwnFiles?: boolean;
  /** Whether the format has a place for the name of this file. */
  takesFileName(file: FilePart): boolean;
  /** Whether the model refuses this file in a result, though its format has a place for it. */
  refusesInResult?(file: FilePart): boolean;
  /** Whether an error result holds only text. */
  errorsAreText?: boolean;
  /** Whether citations go back to the format that gave them. */
  takesCitations?: boolean;
  /** The style of new cache marks, and the styles that a mark can have been read in. */
  cacheStyle?: CacheStyle | undefined;
  otherCacheStyles?: readonly CacheStyle[];

  /**
   * For a reply of the target model's own: which of its parts can go back with their signatures.
   * `isFresh` says that the format's reader has just made them, so that none can be malformed.
   */
  replayable(parts: readonly Part[], isFresh?: boolean): boolean[];
  /** Whether a part's provider data is valid only for the model that wrote it. By default it is not. */
  isBoundToModel?(part: Part): boolean;
  /** Whether thinking without a signature goes to the model when a client echoes it. */
  takesUnsignedThinking?: boolean;
  /** Whether every reply must have Chat's `reasoning_content`. */
  needsReasoningKey?: boolean;

  sendsArgumentsAsText?: boolean;
  takesStrict?: boolean;
  /** Whether an object's schema must have `properties`. */
  needsProperties?: boolean;
  /** The kinds of tool that it has besides functions. Otherwise they are sent as functions. */
  takesCustomTools?: boolean;
  takesBuiltInTools?: boolean;
  takesNamespaces?: boolean;
  /** Whether its web search cannot stand beside functions. */
  searchesOnlyAlone?: boolean;
  /** Where the body lists its tools, if not under `tools`. */
  toolsPath?: readonly string[];
}

export function asFile(part: FilePart | ImageContent): FilePart {
  return part.type === "file" ? part : { ...part, type: "file" };
}
