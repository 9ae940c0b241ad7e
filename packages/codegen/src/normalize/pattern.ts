import { parseRegExpLiteral, visitRegExpAST } from "@eslint-community/regexpp";
import type { Dialect } from "../model/model.js";
import { withoutFlags } from "./pattern-flags.js";

const LEADING_FLAGS = /^(\^?)\(\?([imsu]+)\)/;

/** What Python and Rust write differently. The lookarounds are anchors that `(?m)` leaves alone. */
const FOREIGN_SYNTAX: Record<string, string> = {
  "(?P<": "(?<",
  "\\A": "(?<![\\s\\S])",
  "\\Z": "(?![\\s\\S])",
  "\\z": "(?![\\s\\S])",
};

const POSIX_CLASSES = new Map(
  Object.entries({
    alnum: "0-9A-Za-z",
    alpha: "A-Za-z",
    ascii: "\\x00-\\x7f",
    blank: "\\t ",
    cntrl: "\\x00-\\x1f\\x7f",
    digit: "0-9",
    graph: "!-~",
    lower: "a-z",
    print: " -~",
    punct: "!-/:-@\\[-`\\{-~",
    space: "\\t-\\r ",
    upper: "A-Z",
    word: "0-9A-Za-z_",
    xdigit: "0-9A-Fa-f",
  }),
);

/** How the pattern starts that some versions of pydantic give a Decimal. */
export const PYDANTIC_DECIMAL = "^(?!^[-+.]*$)[+-]?0*";
/** That pattern refuses the exponents that pydantic itself writes, as in `1E+3`. */
const ANY_DECIMAL = String.raw`^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?$`;

/** The pattern as JavaScript reads it with the `u` flag alone. Throws a `SyntaxError` if invalid. */
export function plainPattern(written: string, dialect?: Dialect): string {
  if (dialect && written.startsWith(PYDANTIC_DECIMAL)) return ANY_DECIMAL;
  const flags = LEADING_FLAGS.exec(written)?.[2] ?? "";
  const pattern = unicodePattern(inJavaScriptSyntax(written.replace(LEADING_FLAGS, "$1")));
  if (flags === "" && !dialect) return pattern;
  return withoutFlags(pattern, {
    ignoreCase: flags.includes("i"),
    dotAll: flags.includes("s"),
    multiline: flags.includes("m"),
    unicodeClasses: dialect === "pydantic",
  });
}

/** Rewrites what pydantic's two engines, Rust's `regex` and Python's `re`, spell in their own way. */
function inJavaScriptSyntax(pattern: string): string {
  return pattern
    .replace(/\\.|\[(?:\\.|\[:\w+:\]|[^\]\\])*\]/gs, withoutPosixClasses)
    .replace(/\\[pPx]\{\w+\}|\\[pP][A-Z]|\\./gs, javaScriptEscape)
    .replace(/\\.|\[(?:\\.|[^\]\\])*\]|\(\?P</gs, (token) => FOREIGN_SYNTAX[token] ?? token);
}

function withoutPosixClasses(token: string): string {
  return token.replace(/(?!^)\[:(\w+):\]/g, (posix, name) => POSIX_CLASSES.get(name) ?? posix);
}

/** Rust has `\x{e9}`, `\pL` and `\p{Greek}`. */
function javaScriptEscape(escaped: string): string {
  const [, letter, name] = /^\\([pPx])\{?(\w+)/.exec(escaped) ?? [];
  if (!name) return escaped;
  if (letter === "x") return `\\u{${name}}`;
  return isValid(`\\p{Script=${name}}`) ? `\\${letter}{Script=${name}}` : `\\${letter}{${name}}`;
}

function isValid(pattern: string): boolean {
  try {
    return Boolean(new RegExp(pattern, "u"));
  } catch {
    return false;
  }
}

/**
 * The pattern in a form that is valid with the `u` flag. Older schemas have escapes such as `\_`
 * and bare braces, which only that flag refuses. Throws a `SyntaxError` for an invalid pattern.
 */
function unicodePattern(pattern: string): string {
  if (isValid(pattern)) return pattern;
  const escaped = escapePunctuation(new RegExp(pattern).source);
  new RegExp(escaped, "u");
  return escaped;
}

function escapePunctuation(source: string): string {
  let [result, copied] = ["", 0];
  visitRegExpAST(parseRegExpLiteral(`/${source}/`), {
    onCharacterEnter({ raw, value, start, end }) {
      if (!/^(\\[^A-Za-z0-9]|[-{}\]])$/.test(raw)) return;
      // The offsets count the opening slash.
      result += `${source.slice(copied, start - 1)}\\u${value.toString(16).padStart(4, "0")}`;
      copied = end - 1;
    },
  });
  return result + source.slice(copied);
}
