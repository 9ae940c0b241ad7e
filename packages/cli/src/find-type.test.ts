import { expect, it } from "vitest";
import { recognizeType } from "./find-type.js";

it.each([
  [{ role: "nobody", type: "done", messages: [] }, "chat/Message"],
  [{ type: "text_delta", partial: {} }, "chat/AssistantMessageEvent"],
  [{ type: "done", message: {} }, "chat/AssistantMessageEvent"],
  [{ type: "error", error: {} }, "chat/AssistantMessageEvent"],
  [{ type: "text_delta", partial: null }, "chat/StreamDelta"],
  [{ type: "error", error_message: "Lost" }, "chat/StreamDelta"],
  [{ type: "message", message: {} }, "log/LogEntry"],
  [{ messages: [] }, "chat/Context"],
  [{ completions: [] }, "output/LLMOutput"],
  [{ id: "m", api: "a", type: "chat" }, "chat/Model"],
  [{ id: "m" }, undefined],
  [{}, undefined],
  [null, undefined],
])("takes %j for %s", (record, name) => {
  expect(recognizeType(record)).toBe(name);
});
