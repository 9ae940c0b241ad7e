export const text = (value, rest = {}) => ({ type: "text", text: value, ...rest });

export const thinking = (value, thinkingSignature?, rest = {}) => ({
  type: "thinking",
  thinking: value,
  thinkingSignature,
  ...rest,
});

export const image = (mimeType = "image/png") => ({ type: "image", data: "aGk=", mimeType });

export const call = (id, name = "look", rest = {}) => ({
  type: "toolCall",
  id,
  name,
  arguments: {},
  ...rest,
});

export const user = (content) => ({ role: "user", content, timestamp: 0 });

export const system = (content, rest = {}) => ({ role: "system", content, timestamp: 0, ...rest });

export const assistant = (content, origin = {}) => ({ role: "assistant", content, ...origin });

export const result = (toolCallId, content = [text("ok")], rest = {}) => ({
  role: "toolResult",
  toolCallId,
  toolName: "look",
  content,
  ...rest,
});

export const tool = (name = "look", parameters = { type: "object", properties: {} }) => ({
  name,
  description: "Looks something up",
  parameters,
});
