import { describeType, describeValue } from "./describe.js";
import { describeExpected, type FieldDescriptor, type Position } from "./descriptor.js";
import { createIssue, type Issue, type IssueCode } from "./issue.js";
import { type Fields, getOwn, typeOf } from "./json.js";
import { MAX_ISSUES } from "./limits.js";

export function inside(at: Position, key: string | number, secret?: boolean): Position {
  return { ...at, path: [...at.path, key], secret: at.secret || secret };
}

/** The position of an object, with the spelling that its keys show. */
export function withSpelling(at: Position, fields: FieldDescriptor[], object: Fields): Position {
  const isGiven = (key: string): boolean => getOwn(object, key) !== undefined;
  const shown = fields.find(({ keys }) => keys[1] && keys.some(isGiven));
  return shown ? { ...at, snake: !isGiven(shown.keys[0]) } : at;
}

export function spell({ keys }: FieldDescriptor, at: Position): string {
  return (at.snake && keys[1]) || keys[0];
}

export function valueIssue(
  code: IssueCode,
  expected: string,
  value: unknown,
  at: Position,
  advice?: string,
): Issue {
  const received = at.secret ? describeType(typeOf(value)) : describeValue(value);
  const detail = `expected ${expected}, got ${received}${advice ? `; ${advice}` : ""}`;
  return createIssue(code, at.path, detail, { expected, received });
}

export function missingIssue(field: FieldDescriptor, at: Position): Issue {
  const expected = describeExpected(field);
  const path = [...at.path, spell(field, at)];
  return createIssue("missing_key", path, `missing; expected ${expected}`, { expected });
}

export function conflictIssue(first: string, second: string, at: Position): Issue {
  const detail = `differs from ${describeValue(first)}, which is the same key; give only one`;
  return createIssue("conflicting_keys", [...at.path, second], detail);
}

export function withinLimit(found: Iterable<Issue>): Issue[] {
  const issues: Issue[] = [];
  for (const issue of found) {
    if (issues.length === MAX_ISSUES) {
      const detail = `there are more faults than the limit of ${MAX_ISSUES} issues`;
      issues[MAX_ISSUES - 1] = createIssue("limit_exceeded", [], detail);
      break;
    }
    issues.push(issue);
  }
  return issues;
}
