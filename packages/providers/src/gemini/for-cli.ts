export { GEMINI as format } from "./format.js";
export * from "./index.js";
