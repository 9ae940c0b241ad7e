import { printParseErrorCode, visit } from "jsonc-parser";

type ErrorName = ReturnType<typeof printParseErrorCode>;

const CAUSES: Partial<Record<ErrorName, string>> = {
  InvalidNumberFormat: "malformed number",
  UnexpectedEndOfNumber: "malformed number",
  PropertyNameExpected: "expected a key in double quotes",
  ValueExpected: "expected a value",
  ColonExpected: 'expected ":"',
  CommaExpected: 'expected ","',
  CloseBraceExpected: 'expected "}"',
  CloseBracketExpected: 'expected "]"',
  EndOfFileExpected: "text follows the end of the record",
  InvalidCommentToken: "JSON has no comments",
  UnexpectedEndOfString: "the string is not closed; is the line cut short?",
  InvalidUnicode: "malformed \\u escape in the string",
  InvalidEscapeCharacter: "unknown escape in the string; write a backslash as \\\\",
  InvalidCharacter: "the string holds a raw tab or other control character",
};

/** What Python writes where JSON was meant: `json.dumps` of a NaN, or `print` of a dict. */
const PYTHON_WORD = /^(?:NaN|-?Infinity|None|True|False)\b/;

export interface Located {
  /** Lines before the fault. */
  readonly lines: number;
  readonly column: number;
  readonly cause: string;
}

/**
 * Where and why `text` is not JSON. `JSON.parse` names no line, and its message quotes the data,
 * which may hold a secret.
 */
export function locateSyntaxError(text: string): Located {
  let offset = 0;
  let cause = "unexpected character";
  try {
    visit(
      text,
      {
        onError(code, at) {
          offset = at;
          cause = explain(printParseErrorCode(code), text, at) ?? cause;
          throw new SyntaxError(cause);
        },
      },
      { disallowComments: true },
    );
  } catch {
    // Throwing is the only way to stop the visitor at the first fault.
  }
  const before = text.slice(0, offset).split("\n");
  return { lines: before.length - 1, column: (before.at(-1)?.length ?? 0) + 1, cause };
}

function explain(name: ErrorName, text: string, offset: number): string | undefined {
  const rest = text.slice(offset);
  if (rest === "") return "the record ends too soon; is it cut short?";
  const word = PYTHON_WORD.exec(rest)?.[0];
  if (word) return `${word} is not a JSON value`;
  if (rest.startsWith("```")) return "remove the Markdown fence around the JSON";
  if (name === "EndOfFileExpected" && text[offset - 1] === "\r") {
    return "lines must end with LF or CRLF, not with CR alone";
  }
  if (/^['‘“]/.test(rest)) return "JSON strings take straight double quotes";
  if (/^[}\]]/.test(rest) && text.slice(0, offset).trimEnd().endsWith(",")) {
    return "a comma comes before the closing bracket";
  }
  return CAUSES[name];
}
