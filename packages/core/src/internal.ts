export { countTokens } from "./models/usage.js";
export { parseJson } from "./parse-json.js";
