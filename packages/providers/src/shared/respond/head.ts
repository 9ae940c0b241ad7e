import type { AssistantMessage, Usage } from "@turnwire/types/chat";
import type { ReplyWritingFormat } from "../format.js";
import { hash } from "../hash.js";
import type { JsonObject } from "../json.js";
import type { ToResponseOptions } from "../options.js";
import { createSigner, type Signer } from "../signatures/signer.js";
import type { ClientTool } from "../tools/declared.js";
import { withServiceTier } from "./usage.js";

/** What a translation knows of the client, besides the options of `toResponse`. */
export interface ClientOptions extends ToResponseOptions {
  request?: JsonObject | undefined;
  /** By the name that the upstream knows. */
  tools?: ReadonlyMap<string, ClientTool> | undefined;
  /** Whether the upstream is another provider than the format's vendor. */
  hasOtherProvider?: boolean;
}

/** What is known of a reply from its start. */
export interface ReplyHead extends Pick<ClientOptions, "request" | "tools"> {
  id: string;
  model: string;
  timestamp: number;
  /** Whether the reply came in this format, so that its signatures and provider data go out too. */
  isOwn: boolean;
  usage: Usage;
  /** Absent where the reply's signatures need no wrapper, or can have none. */
  signer: Signer | undefined;
}

/** In a stream, `message` goes on growing after this. */
export function replyHead(
  format: ReplyWritingFormat,
  message: AssistantMessage,
  options: ClientOptions,
): ReplyHead {
  const { api, responseId, responseModel, model, timestamp, usage } = message;
  // Bedrock's replies have no id and no time. Clients join the replies that share an id.
  const seed = (): string => `${model} ${timestamp}${JSON.stringify(options.request) ?? ""}`;
  const id = responseId ?? format.replyRules.idPrefix + hash(seed());
  const isOwn = format.apis.includes(api);
  return {
    id,
    model: options.model ?? responseModel ?? model,
    timestamp,
    isOwn,
    usage: withServiceTier(format, usage, isOwn),
    request: options.request,
    tools: options.tools,
    signer: createSigner(format, message, id, options),
  };
}
