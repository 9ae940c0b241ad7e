export type {
  FromRequestOptions,
  FromResponseOptions,
  FromStreamOptions,
  ToRequestOptions,
} from "../shared/options.js";
export { fromRequest } from "./from-request.js";
export { fromResponse } from "./from-response.js";
export { fromStream } from "./from-stream.js";
export type { ChatRequest } from "./request.js";
export { toLLMOutput } from "./to-llm-output.js";
export { toRequest } from "./to-request.js";
