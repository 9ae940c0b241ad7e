export {
  type ArgumentsOf,
  type ToolArguments,
  type TypedTool,
  toolFromSchema,
} from "./tool-from-schema.js";
export { type CallToValidate, type ToolNamed, validateToolCall } from "./validate-tool-call.js";
