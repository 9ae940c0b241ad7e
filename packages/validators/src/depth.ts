import { createIssue, type Issue, type Path } from "./issue.js";
import type { Fields } from "./json.js";
import { MAX_DEPTH } from "./limits.js";
import { ValidationError } from "./validation-error.js";

/** The path to the first list or object past the depth limit. A cyclic value has one. */
export function findTooDeep(value: unknown, depth = 0): Path | undefined {
  if (typeof value !== "object" || value === null) return undefined;
  if (depth >= MAX_DEPTH) return [];
  if (Array.isArray(value)) {
    for (let index = 0; index < value.length; index++) {
      const path = findTooDeep(value[index], depth + 1);
      if (path) return [index, ...path];
    }
    return undefined;
  }
  for (const key in value) {
    const item = (value as Fields)[key];
    const path = typeof item === "object" && findTooDeep(item, depth + 1);
    if (path) return [key, ...path];
  }
  return undefined;
}

export function depthIssue(value: unknown): Issue | undefined {
  const path = findTooDeep(value);
  const detail = `nested deeper than the limit of ${MAX_DEPTH} levels`;
  return path && createIssue("limit_exceeded", path, detail);
}

export function checkDepth(value: unknown): void {
  const issue = depthIssue(value);
  if (issue) throw new ValidationError([issue]);
}
