// What Turnwire writes of the AI SDK's UI types. A type test checks that these fit the SDK's own.

export type JSONValue =
  null | string | number | boolean | JSONValue[] | { [key: string]: JSONValue | undefined };

/** What the UI has no field for is under the key `turnwire`. */
export type ProviderMetadata = Record<string, Record<string, JSONValue | undefined>>;

export interface UIMessage {
  id: string;
  role: "system" | "user" | "assistant";
  metadata?: unknown;
  parts: UIMessagePart[];
}

export type UIMessagePart =
  | TextUIPart
  | ReasoningUIPart
  | FileUIPart
  | ToolUIPart
  | SourceUIPart
  | CustomUIPart
  | { type: "step-start" };

export interface TextUIPart {
  type: "text";
  text: string;
  citations?: UICitation[];
  state?: "streaming" | "done";
  providerMetadata?: ProviderMetadata;
}

export interface ReasoningUIPart {
  type: "reasoning";
  text: string;
  state?: "streaming" | "done";
  providerMetadata?: ProviderMetadata;
}

export interface FileUIPart {
  type: "file";
  mediaType: string;
  url: string;
  filename?: string;
  providerReference?: Record<string, string>;
  providerMetadata?: ProviderMetadata;
}

export type ToolUIPart = (
  | { type: `tool-${string}` }
  | { type: "dynamic-tool"; toolName: string }
) & {
  toolCallId: string;
  input: unknown;
  callProviderMetadata?: ProviderMetadata;
} & UIToolState;

export type UIToolState =
  | { state: "input-streaming"; rawInput?: string }
  | { state: "input-available" }
  | { state: "approval-requested"; approval: Pick<UIApproval, "id" | "requestReason"> }
  | { state: "approval-responded"; approval: UIApproval & { approved: boolean } }
  | { state: "output-denied"; approval: UIApproval & { approved: false } }
  | (UIToolOutcome & { approval?: UIApproval & { approved: true } });

export type UIDenialState = "approval-responded" | "output-denied";

export interface UIApproval {
  id: string;
  approved?: boolean;
  reason?: string;
  requestReason?: string;
  descriptor?: unknown;
  inputSchemaInput?: unknown;
  isAutomatic?: boolean;
  signature?: string;
}

export type UIToolOutcome = { resultProviderMetadata?: ProviderMetadata } & (
  | { state: "output-available"; output: unknown }
  | { state: "output-error"; errorText: string }
);

export type SourceUIPart = { sourceId: string; providerMetadata?: ProviderMetadata } & (
  | { type: "source-url"; url: string; title?: string }
  | { type: "source-document"; mediaType: string; title: string }
);

export interface CustomUIPart {
  type: "custom";
  kind: `${string}.${string}`;
  providerMetadata?: ProviderMetadata;
}

export interface UICitation {
  source: { type: "source"; id: string; providerMetadata?: ProviderMetadata } & (
    | { sourceType: "url"; url: string; title?: string }
    | { sourceType: "document"; mediaType: string; title: string }
  );
  /** In UTF-16 code units, as `String.prototype.slice` takes them. */
  startIndex?: number;
  endIndex?: number;
  citedText?: string;
}

export type FinishReason = "stop" | "length" | "tool-calls" | "content-filter" | "error" | "other";

export type UIMessageChunk =
  | { type: "start"; messageId?: string }
  | { type: "start-step" | "finish-step" | "reset-step" | "abort" }
  | { type: "finish"; finishReason?: FinishReason }
  | { type: "error"; errorText: string }
  | { type: "text-start" | "reasoning-start"; id: string }
  | { type: "text-delta" | "reasoning-delta"; id: string; delta: string }
  | { type: "tool-input-delta"; toolCallId: string; inputTextDelta: string }
  | ({
      type: "tool-approval-request";
      approvalId: string;
      toolCallId: string;
      approvalDescriptor?: unknown;
    } & Pick<UIApproval, "reason" | "inputSchemaInput" | "isAutomatic" | "signature">)
  | { type: "tool-approval-response"; approvalId: string; approved: boolean; reason?: string }
  | { type: "tool-output-denied"; toolCallId: string }
  | ({ providerMetadata?: ProviderMetadata } & (
      | { type: "text-end" | "reasoning-end"; id: string; citations?: UICitation[] }
      | { type: "tool-input-start"; toolCallId: string; toolName: string }
      | { type: "tool-input-available"; toolCallId: string; toolName: string; input: unknown }
      | {
          type: "tool-input-error";
          toolCallId: string;
          toolName: string;
          input: unknown;
          errorText: string;
        }
      | { type: "tool-output-available"; toolCallId: string; output: unknown }
      | { type: "tool-output-error"; toolCallId: string; errorText: string }
    ))
  | FileUIPart
  | SourceUIPart
  | CustomUIPart;
