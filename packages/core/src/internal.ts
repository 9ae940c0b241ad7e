export { countTokens } from "./models/usage.js";
