export type {
  FromRequestOptions,
  FromResponseOptions,
  FromStreamOptions,
  ToRequestOptions,
} from "../shared/options.js";
export { fromRequest } from "./from-request.js";
export { fromResponse } from "./from-response.js";
export { fromStream } from "./from-stream.js";
export type { MessagesRequest } from "./request.js";
export { toRequest } from "./to-request.js";
