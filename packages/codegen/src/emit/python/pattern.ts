import { type AST, RegExpParser } from "@eslint-community/regexpp";
import { escapeCodePoint } from "./syntax.js";

/** The largest count that `re` takes in `{m,n}`. */
const MAX_REPEAT = 2 ** 32 - 2;

/** The pattern says something that Python's `re` cannot. */
class UntranslatablePattern extends Error {}

/**
 * JSON Schema's patterns are JavaScript's. This gives the pattern for Python's `re` that matches
 * the same strings: the two differ in `$`, `.`, `\d`, `\s`, `\p{...}` and named groups. Gives
 * undefined where `re` has no such pattern, as for a lookbehind of varying length.
 */
export function pythonPattern(source: string): string | undefined {
  try {
    return `(?a)${translatePattern(source, true)}`;
  } catch (error) {
    if (error instanceof UntranslatablePattern) return undefined;
    throw error;
  }
}

/** The same for an expression of ajv-formats, which may ignore case and need not have the `u` flag. */
export function pythonExpression({ source, unicode, ignoreCase }: RegExp): string {
  return `(?a${ignoreCase ? "i" : ""})${translatePattern(source, unicode)}`;
}

function translatePattern(source: string, unicode: boolean): string {
  const pattern = new RegExpParser().parsePattern(source, 0, source.length, { unicode });
  const groups: AST.CapturingGroup[] = [];
  const either = (alternatives: AST.Alternative[]): string => alternatives.map(sequence).join("|");
  const sequence = ({ elements }: AST.Alternative): string => elements.map(translate).join("");

  function translate(node: AST.Element): string {
    switch (node.type) {
      case "Character":
        return character(node.value, /[$()*+.?[\\\]^{|}]/);
      case "CharacterSet":
        if (node.kind === "any") return String.raw`[^\n\r\u2028\u2029]`;
        return isNative(node) ? node.raw : `[${classMember(node)}]`;
      case "CharacterClass":
        if (node.elements.length === 0) return node.negate ? String.raw`[\s\S]` : "(?!)";
        return `[${node.negate ? "^" : ""}${node.elements.map(classMember).join("")}]`;
      case "Quantifier":
        if ([node.min, node.max].some((count) => count > MAX_REPEAT && count !== Infinity)) {
          throw new UntranslatablePattern(node.raw);
        }
        return translate(node.element) + node.raw.slice(node.element.raw.length);
      case "Group":
        if (node.modifiers) throw new UntranslatablePattern(node.raw);
        return `(?:${either(node.alternatives)})`;
      case "CapturingGroup":
        groups.push(node);
        return `(${either(node.alternatives)})`;
      case "Backreference": {
        const number = groups.findIndex((each) => each === node.resolved && each.end <= node.start);
        // In JavaScript, a group that took no part in the match stands for the empty string.
        return number < 0 ? "(?:)" : `(?(${number + 1})\\${number + 1})`;
      }
      case "Assertion":
        return assertion(node);
      default:
        throw new UntranslatablePattern(node.raw);
    }
  }

  function assertion(node: AST.Assertion): string {
    switch (node.kind) {
      case "start":
        return "^";
      case "end":
        return String.raw`\Z`;
      case "word":
        // Before Python 3.14, \B does not match the empty string.
        return node.negate ? String.raw`(?!\b)` : node.raw;
      case "lookahead":
        return `(?${node.negate ? "!" : "="}${either(node.alternatives)})`;
      case "lookbehind": {
        if (node.alternatives.some((each) => Number.isNaN(width(each)))) {
          throw new UntranslatablePattern(node.raw);
        }
        const each = node.alternatives.map((a) => `(?<${node.negate ? "!" : "="}${sequence(a)})`);
        return `(?:${each.join(node.negate ? "" : "|")})`;
      }
    }
  }

  return either(pattern.alternatives);
}

/** How many characters it matches, or NaN if that varies. */
function width(node: AST.Alternative | AST.Element): number {
  switch (node.type) {
    case "Alternative":
      return node.elements.reduce((sum, element) => sum + width(element), 0);
    case "Group":
    case "CapturingGroup":
      return node.alternatives.map(width).reduce((a, b) => (a === b ? a : Number.NaN));
    case "Quantifier":
      return node.min === node.max ? node.min * width(node.element) : Number.NaN;
    case "Backreference":
      return Number.NaN;
    default:
      return node.type === "Assertion" ? 0 : 1;
  }
}

/** Under `(?a)`, `\d` and `\w` mean what they do in JavaScript. */
function isNative(set: AST.CharacterSet): boolean {
  return set.kind === "digit" || set.kind === "word";
}

function classMember(node: AST.CharacterClassElement): string {
  if (node.type === "Character") return range(node.value, node.value);
  if (node.type === "CharacterClassRange") return range(node.min.value, node.max.value);
  return node.type === "CharacterSet" && isNative(node) ? node.raw : rangesOf(node.raw);
}

const rangesBySet = new Map<string, string>();

/** The ranges of a set such as `\p{Lu}`, found by asking JavaScript about every code point. */
function rangesOf(set: string): string {
  const known = rangesBySet.get(set);
  if (known !== undefined) return known;
  const member = new RegExp(set, "u");
  const has = (code: number): boolean =>
    code <= 0x10ffff && member.test(String.fromCodePoint(code));
  let ranges = "";
  for (let code = 0; code <= 0x10ffff; code++) {
    if (!has(code)) continue;
    const first = code;
    while (has(code + 1)) code++;
    ranges += range(first, code);
  }
  rangesBySet.set(set, ranges);
  return ranges;
}

function range(first: number, last: number): string {
  const [from, to] = [first, last].map((code) => character(code, /[&\-[\\\]^|~]/));
  return first === last ? `${from}` : `${from}-${to}`;
}

/** Quotes are escaped too, so that the result fits in a raw string. */
function character(code: number, special: RegExp): string {
  const text = String.fromCodePoint(code);
  if (!/[ -~]/.test(text) || text === '"') return escapeCodePoint(code);
  return special.test(text) ? `\\${text}` : text;
}
