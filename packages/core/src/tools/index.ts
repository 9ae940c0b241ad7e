export { type ToolArguments, type TypedTool, toolFromSchema } from "./tool-from-schema.js";
export { type CallToValidate, validateToolCall } from "./validate-tool-call.js";
