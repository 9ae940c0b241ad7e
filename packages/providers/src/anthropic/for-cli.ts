export { ANTHROPIC as format } from "./format.js";
export * from "./index.js";
