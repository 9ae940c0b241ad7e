import type { Codec } from "./codec.js";
import { describeValue, escapeControls } from "./describe.js";
import type { Explainer } from "./descriptor.js";
import { AMBIGUOUS } from "./explain-choice.js";
import { createIssue, type IssueCode, type Path } from "./issue.js";
import { attempt, REFUSED } from "./read.js";

/** What Ajv's code reports. Its messages quote the schema, and never a value. */
export interface AjvError {
  keyword: string;
  instancePath: string;
  message: string;
  params: {
    missingProperty?: string;
    additionalProperty?: string;
    /** A key, or the index of an item. */
    unevaluatedProperty?: string | number;
    propertyName?: string;
    property?: string;
    /** The errors of the type behind a `$ref`. */
    causes?: AjvError[];
    allowedValue?: unknown;
    allowedValues?: unknown[];
    passingSchemas?: number[] | null;
  };
}

const CODES: [keywords: RegExp, code: IssueCode][] = [
  [/^(dependentR|r)equired$/, "missing_key"],
  [/^(additional|unevaluated)Properties$/, "unknown_key"],
  [/^(type|exactType)$/, "invalid_type"],
  [/^(pattern|format)$/, "invalid_format"],
  [/^(min|max|exclusive)/, "out_of_range"],
];

/** Words the failure of a check, such as `not` or `if`, which Ajv runs on the parsed value. */
export function explainCheck(
  errorsOf: (data: unknown) => AjvError[] | undefined,
  read: Codec["read"],
): Explainer {
  return (value, at) => {
    const data = attempt(read, value, at.unknownKeys);
    const errors = innermost((data !== REFUSED && errorsOf(data)) || []);
    const error = errors.pop();
    if (!error) return [];
    const { keyword, instancePath, params } = error;
    const key =
      params.missingProperty ??
      params.additionalProperty ??
      params.unevaluatedProperty ??
      params.propertyName;
    const path = [
      ...at.path,
      ...inputPath(instancePath, value),
      ...(key === undefined ? [] : [key]),
    ];
    const [, code = "invalid_value"] = CODES.find(([keywords]) => keywords.test(keyword)) ?? [];
    return [createIssue(code, path, escapeControls(wording(error, errors)))];
  };
}

/** Leaves out `if`, which only repeats that its branch failed, and follows a failed `$ref`. */
function innermost(all: AjvError[]): AjvError[] {
  const errors = all.filter(({ keyword }) => keyword !== "if");
  const { params, instancePath } = errors.at(-1) ?? {};
  if (!params?.causes) return errors;
  return innermost(
    params.causes.map((cause) => ({ ...cause, instancePath: instancePath + cause.instancePath })),
  );
}

/** `causes` are the errors of the schemas inside the one that failed. */
function wording({ keyword, message, params }: AjvError, causes: AjvError[]): string {
  const reasons = [...new Set(causes.map(withPlace))].slice(0, 5).join(", or ");
  switch (keyword) {
    case "required":
      return "missing; the object's other values make it required";
    case "dependentRequired":
      return `missing; it is required beside ${describeValue(params.property)}`;
    case "additionalProperties":
    case "unevaluatedProperties":
      return "unknown key; remove it";
    case "unevaluatedItems":
      return "the schema allows no such item; remove it";
    case "propertyNames":
      return `this key ${reasons || "is not allowed"}`;
    case "not":
    case "false schema":
      return "is not allowed by the schema";
    case "const":
    case "enum":
      return `must be ${[params.allowedValues ?? [params.allowedValue]]
        .flat()
        .slice(0, 20)
        .map((each) => JSON.stringify(each))
        .join(" or ")}`;
    case "oneOf":
    case "anyOf":
      return params.passingSchemas ? AMBIGUOUS : reasons || message;
    default:
      return message;
  }
}

function withPlace({ instancePath, message }: AjvError): string {
  const key = instancePath.split("/").pop();
  return key ? `${describeValue(key)} ${message}` : message;
}

/** Ajv's pointer has the source's keys. An issue's path has them as the input spells them. */
function inputPath(pointer: string, input: unknown): Path {
  const bare = (key: string): string => key.replaceAll("_", "").toLowerCase();
  let value = input;
  return pointer
    .split("/")
    .slice(1)
    .map((step) => {
      const name = step.replaceAll("~1", "/").replaceAll("~0", "~");
      const holder = Object(value);
      const spelled =
        name in holder
          ? name
          : (Object.keys(holder).find((key) => bare(key) === bare(name)) ?? name);
      value = holder[spelled];
      return Array.isArray(holder) ? Number(name) : spelled;
    });
}
