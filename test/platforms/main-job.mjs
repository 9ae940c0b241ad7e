// What every platform must be able to do. It imports nothing but the package.
import { createAssembler, fromSSE, toSSE } from "turnwire/core";
import { fromResponse } from "turnwire/providers/anthropic";
import { toolFromSchema, validateToolCall } from "turnwire/tools";
import { MessageSchema } from "turnwire/validators/chat";

export async function mainJob() {
  const message = MessageSchema.parse({
    role: "toolResult",
    tool_call_id: "c1",
    tool_name: "tides",
  });
  const { issues } = MessageSchema.safeParse({ role: "assistant", usage: { cache_read: "5" } });

  const assembler = createAssembler();
  const body = toSSE([
    { type: "start" },
    { type: "toolcall_start", contentIndex: 0, id: "c1", toolName: "tides" },
    { type: "toolcall_delta", contentIndex: 0, delta: '{"harbour":"Mal' },
    { type: "toolcall_delta", contentIndex: 0, delta: 'mö"}' },
    { type: "toolcall_end", contentIndex: 0 },
    { type: "done", reason: "toolUse", usage: {} },
  ]);
  for await (const delta of fromSSE(body)) assembler.push(delta);
  const [call] = assembler.finish().content;
  const tool = toolFromSchema("tides", "", { type: "object", required: ["day"] });

  return [
    message.toolCallId,
    MessageSchema.toSnakeCase(message).is_error,
    issues[0].message,
    call.arguments.harbour,
    validateToolCall([tool], call).issues[0].code,
    fromResponse({ type: "message", role: "assistant", content: [], stop_reason: "max_tokens" })
      .value.stopReason,
  ].join(" | ");
}
