export { OPENAI_CHAT as format } from "./format.js";
export * from "./index.js";
