import { addProviderData, dataKeys, setParts } from "@turnwire/core/internal";
import type {
  CacheControl,
  Context,
  Message,
  TextContent,
  Tool,
  ToolCall,
} from "@turnwire/types/chat";
import { isMadeUp } from "../call-ids.js";
import type { RequestFormat } from "../format.js";
import { type JsonObject, merge } from "../json.js";
import type { FromRequestOptions } from "../options.js";
import type { FormatData } from "../provider-data.js";
import { rulesFor } from "../rules/makers.js";
import { joinInstructions, type StoredInstruction } from "../system-prompt.js";
import type { RequestRules } from "../write/rules.js";
import { asParts, type InputPart } from "./content.js";
import type { Field } from "./field.js";
import { Reply } from "./reply.js";
import type { Trace } from "./trace.js";

/** A tool's result, as a reader finds it. */
export interface ReadResult {
  id: string;
  name?: string;
  content: string | InputPart[];
  isError?: boolean;
  cacheControl?: CacheControl;
  formatData: FormatData;
}

/** What a translation asks of a reader. */
export interface Translating {
  /** Records where each thing was read. */
  trace?: Trace;
  /** Declares the tools that lie in the conversation with the others, for a provider that looks only there. */
  gathersTools?: boolean;
  /** The model to ask, if the caller names one. */
  model?: string | undefined;
}

/** Builds a conversation from the messages and tools of a request, in order. */
export class History {
  readonly model: string;
  readonly provider: string;
  readonly rules: RequestRules;
  /** Hints for the request's options. */
  readonly hints: FormatData = {};
  /** The tools that the provider runs or defines, and where each stood among all tools. */
  readonly serverTools: { position: number; tool: JsonObject }[] = [];
  readonly trace: Trace | undefined;
  readonly gathersTools: boolean;
  readonly #format: RequestFormat;
  readonly #instructions: StoredInstruction[] = [];
  readonly #messages: Message[] = [];
  readonly #tools: Tool[] = [];
  #callsById: Map<string, ToolCall> | undefined;
  /** The last reply's calls that have no result yet. */
  #waiting: Set<ToolCall> | undefined;
  #reply: Reply | undefined;

  constructor(
    format: RequestFormat,
    { model = "", provider }: FromRequestOptions,
    { trace, gathersTools = false }: Translating = {},
  ) {
    this.trace = trace;
    this.gathersTools = gathersTools;
    this.model = model;
    this.provider = provider ?? format.provider;
    this.rules = rulesFor(format, { model, provider });
    this.#format = format;
  }

  /** Text ahead of the conversation is its system prompt. Other instructions are messages. */
  system(content: string | InputPart[], formatData: FormatData = {}, isPrompt = true): void {
    this.endReply();
    this.trace?.begin("instructions");
    const parts = asParts(content);
    // A string has no place for citations.
    const texts = parts.filter(
      (part): part is TextContent => part.type === "text" && !part.citations,
    );
    if (isPrompt && this.#messages.length === 0 && texts.length === parts.length) {
      if (parts.length > 0) this.#instructions.push({ texts, formatData });
    } else if (parts.length > 0 || dataKeys(formatData).length > 0) {
      const [only] = texts;
      const isPlain = parts.length === 1 && only && !only.cacheControl && !only.providerData;
      // A system prompt with more than text in it is a message here, and goes back as the prompt.
      const hint = isPrompt &&
        !this.rules.takesLateInstructions &&
        this.#messages.length === 0 && { "~isPrompt": true };
      this.#push({ role: "system", content: [], timestamp: 0 }, isPlain ? only.text : parts, {
        ...formatData,
        ...hint,
      });
    }
  }

  user(content: string | InputPart[], formatData: FormatData = {}): void {
    this.endReply();
    this.#push({ role: "user", content: [], timestamp: 0 }, content, formatData);
  }

  /** The reply being read. It stays open until another message comes, or `endReply`. */
  reply(): Reply {
    const { provider, model } = this;
    if (!this.#reply) this.trace?.begin("messages");
    this.#reply ??= new Reply(this.#format, { provider, model }, "request", this.#messages.length);
    return this.#reply;
  }

  /** Ends a reply, unless it has calls: neighbours of one role are then one turn, with one set of results. */
  endTurn(): void {
    if (!this.#reply?.calls.length) this.endReply();
  }

  endReply(): void {
    const message = this.#reply?.message();
    if (!message) return;
    this.#reply = undefined;
    this.#messages.push(message);
    this.#waiting = undefined;
    for (const block of message.content) {
      if (block.type !== "toolCall") continue;
      this.#waiting ??= new Set();
      this.#callsById ??= new Map();
      this.#waiting.add(block);
      this.#callsById.set(this.#resultId(block.id), block);
    }
  }

  get lastMessage(): Message | undefined {
    return this.#messages.at(-1);
  }

  /** Whether the client was asked to answer a call with this id. */
  hasCall(id: string): boolean {
    const isOpen = this.#reply?.calls.some((call) => this.#resultId(call.id) === id);
    return Boolean(isOpen || this.#callsById?.has(id));
  }

  /** The call with this id. Failing that, the first one waiting that has this name. */
  findCall(id: string, name = ""): ToolCall | undefined {
    this.endReply();
    const known = this.#callsById?.get(id);
    if (known) return known;
    for (const call of this.#waiting ?? []) {
      if ((!name || call.name === name) && (!id || isMadeUp(call.id))) return call;
    }
    return undefined;
  }

  result({ id, name = "", content, isError = false, cacheControl, formatData }: ReadResult): void {
    const call = this.findCall(id, name);
    if (call) this.#waiting?.delete(call);

    const mark = cacheControl && { cacheControl };
    const message: Message = {
      role: "toolResult",
      toolCallId: call?.id ?? id,
      toolName: call?.name ?? name,
      content: [],
      isError,
      timestamp: 0,
      ...mark,
    };
    this.#push(message, asParts(content), formatData);
  }

  /** Declares a tool. With no schema, it takes no arguments. The caller keeps the rest. */
  tool(
    definition: Field,
    schema: JsonObject | undefined,
    name = definition.get("name").string(),
  ): Tool {
    this.trace?.tools.push(definition);
    const tool: Tool = {
      name,
      description: definition.get("description").string(""),
      parameters: schema ?? { type: "object", properties: {} },
    };
    this.#tools.push(tool);
    return schema ? tool : addProviderData(tool, this.#format.name, { "~noSchema": true });
  }

  serverTool(definition: Field, tool = definition.object()): void {
    this.trace?.serverTools.push(definition);
    this.serverTools.push({ position: this.#tools.length + this.serverTools.length, tool });
  }

  finish(): Context {
    this.endReply();
    const { systemPrompt, systemCacheControl, layout } = joinInstructions(
      this.#instructions,
      this.#format.name,
    );
    const context: Context = { systemPrompt, messages: this.#messages, tools: this.#tools };
    if (systemCacheControl) context.systemCacheControl = systemCacheControl;
    return addProviderData(context, this.#format.name, layout ? { "~system": layout } : {});
  }

  #resultId(storedId: string): string {
    return this.rules.resultId?.(storedId) ?? storedId;
  }

  /** Gives an empty message its content, and adds it. */
  #push(message: Message, content: string | InputPart[], formatData: FormatData): void {
    this.trace?.begin("messages");
    if (typeof content === "string") message.content = content;
    else
      setParts(
        message,
        content.map((part) => this.#withIssuer(part)),
      );
    this.#messages.push(addProviderData(message, this.#format.name, formatData));
  }

  /** File ids and provider parts are valid only at the provider that the request was for. */
  #withIssuer(part: InputPart): InputPart {
    const isIssued =
      part.type === "provider" || (part.type === "file" && part.fileId !== undefined);
    return isIssued ? merge(part, { provider: this.provider }) : part;
  }
}
