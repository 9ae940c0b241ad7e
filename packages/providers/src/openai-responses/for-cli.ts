export { OPENAI_RESPONSES as format } from "./format.js";
export * from "./index.js";
