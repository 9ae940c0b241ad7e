export { isBlank, isSigned } from "./conversations/blocks.js";
export { countTokens } from "./models/usage.js";
