export type { Issue, IssueCode, Path, Problem } from "./issue.js";
export { parseJson, type ToJsonOptions, toJson } from "./json-text.js";
export type { ParseOptions, ParseResult, Schema } from "./schema.js";
export { ValidationError } from "./validation-error.js";
