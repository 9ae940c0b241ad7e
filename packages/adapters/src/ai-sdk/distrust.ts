// `providerData` and provider parts go to the provider as they are, so a browser could use them to
// speak as the system or to name stored items. A reply still needs its own back for the next turn.
import type { Part } from "@turnwire/core";
import type { Message, ProviderData, ProviderPart } from "@turnwire/types/chat";
import { asObject, describeValue, isContainer } from "@turnwire/validators/internal";
import { hasKeys } from "../shared/fields.js";
import { FORMAT } from "./metadata.js";

/** The kinds of provider part that models write: server-side tools and their results, and a few more. */
const REPLY_KINDS =
  /(_tool_use|_tool_result|_call|_call_output)$|^(tool(Use|Call|Result|Response)|executableCode|codeExecutionResult|tool_search_output|mcp_list_tools|program(_output)?|container_upload|compaction|fallback)$/;

/** The keys that a reply never has, at any depth, each with a test for the values that it means. */
const SERVER_KEYS = new Map<string, (value: unknown) => boolean>([
  ["role", (value) => typeof value === "string" && /^(system|developer)$/i.test(value)],
  ["~role", (value) => value !== "assistant" && value !== "model"],
  // It names the kind of item that is sent, and a model writes only calls under such a name.
  ["~type", (value) => typeof value !== "string" || !/_call$|^mcp_approval_request$/.test(value)],
  // It turns off the request's repairs.
  ["~verbatim", () => true],
  // These declare an MCP server, which the provider would then call.
  ["server_url", (value) => typeof value === "string"],
  ["connector_id", (value) => typeof value === "string"],
]);

/** A copy of a browser's message, without the provider's own data that only a server may set. */
export function distrust(
  message: Message,
  onDropped: (what: string, isContent: boolean) => void,
): Message {
  const isReply = message.role === "assistant";

  function clean<T extends { providerData?: ProviderData | undefined }>(value: T): T {
    const { providerData, ...rest } = value;
    const entries = Object.entries(providerData ?? {});
    const kept = entries.filter(([format, data]) => {
      const isSafe = format === FORMAT || (isReply && !hasServerKey(data));
      if (!isSafe) onDropped(`providerData for ${describeValue(format)}`, false);
      return isSafe;
    });
    if (kept.length === entries.length) return value;
    const data = Object.fromEntries(kept);
    return (hasKeys(data) ? { ...rest, providerData: data } : rest) as T;
  }

  function cleanPart(part: Part): Part[] {
    if (
      part.type === "provider" &&
      part.format !== FORMAT &&
      !(isReply && isWrittenByModels(part))
    ) {
      onDropped(`a provider part of kind ${describeValue(part.kind)}`, true);
      return [];
    }
    const hasCitations = part.type === "text" && part.citations;
    return [clean(hasCitations ? { ...part, citations: part.citations?.map(clean) } : part)];
  }

  const { content } = message;
  if (typeof content === "string") return clean(message);
  return clean({ ...message, content: content.flatMap(cleanPart) } as Message);
}

/** The provider reads `data`, so that must be what `kind` says: by its `type`, or by its one member. */
function isWrittenByModels({ kind, data }: ProviderPart): boolean {
  const block = asObject(data);
  const isOfKind = "type" in block ? block.type === kind : kind in block && !("text" in block);
  return REPLY_KINDS.test(kind) && isOfKind && !hasServerKey(data);
}

function hasServerKey(data: unknown): boolean {
  if (!isContainer(data)) return false;
  return Object.entries(data).some(
    ([key, value]) => SERVER_KEYS.get(key)?.(value) || hasServerKey(value),
  );
}
