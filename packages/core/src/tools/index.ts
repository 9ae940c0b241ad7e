export { type ToolArguments, type TypedTool, toolFromSchema } from "./tool-from-schema.js";
export { validateToolCall } from "./validate-tool-call.js";
