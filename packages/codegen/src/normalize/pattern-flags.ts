import { type AST, RegExpParser, visitRegExpAST } from "@eslint-community/regexpp";

/** What a pattern means beyond JavaScript's defaults. */
export interface PatternFlags {
  ignoreCase?: boolean;
  dotAll?: boolean;
  multiline?: boolean;
  /** `\w`, `\d`, `\s`, `\b` and `.` as pydantic reads them. */
  unicodeClasses?: boolean;
}

const WORD = String.raw`\p{Alphabetic}\p{M}\p{Nd}\p{Pc}\u200c\u200d`;
const UNICODE_SETS = { word: WORD, digit: "\\p{Nd}", space: "\\p{White_Space}" };

/** A pattern that means the same without flags, since JSON Schema has no place for them. */
export function withoutFlags(pattern: string, flags: PatternFlags): string {
  let [result, copied] = ["", 0];
  const replace = ({ start, end }: AST.Node, text: string | undefined): void => {
    if (text === undefined || start < copied) return;
    result += pattern.slice(copied, start) + text;
    copied = end;
  };
  visitRegExpAST(new RegExpParser().parsePattern(pattern, 0, pattern.length, { unicode: true }), {
    onCharacterClassEnter: (node) => replace(node, classOf(node.elements, node.negate, flags)),
    onCharacterEnter: (node) => replace(node, atomOf(node, flags)),
    onCharacterSetEnter: (node) =>
      replace(node, node.kind === "any" ? dotOf(flags) : atomOf(node, flags)),
    onAssertionEnter: (node) => replace(node, assertionOf(node, flags)),
    onBackreferenceEnter() {
      if (flags.ignoreCase) throw new SyntaxError("a backreference cannot be used with (?i)");
    },
  });
  return result + pattern.slice(copied);
}

function atomOf(atom: AST.CharacterClassElement, flags: PatternFlags): string | undefined {
  const text = classOf([atom], false, flags);
  return text === `[${inClass(atom)}]` ? undefined : text;
}

function classOf(
  elements: AST.CharacterClassElement[],
  negate: boolean,
  { ignoreCase, unicodeClasses }: PatternFlags,
): string {
  let listed = "";
  // A class cannot hold the complement of another, so `\W` and its like stand beside it.
  const complements: string[] = [];
  for (const element of elements) {
    if (!unicodeClasses || element.type !== "CharacterSet" || element.kind === "property") {
      listed += inClass(element);
    } else if (element.negate) complements.push(`[^${UNICODE_SETS[element.kind]}]`);
    else listed += UNICODE_SETS[element.kind];
  }
  if (ignoreCase) listed += otherCases(listed);
  if (complements.length === 0) return `[${negate ? "^" : ""}${listed}]`;
  const options = [...(listed ? [`[${listed}]`] : []), ...complements].join("|");
  return negate ? `(?:(?!${options})[\\s\\S])` : `(?:${options})`;
}

function inClass(element: AST.CharacterClassElement): string {
  if (element.type === "CharacterClassRange") {
    return `${inClass(element.min)}-${inClass(element.max)}`;
  }
  return /^[-^]$/.test(element.raw) ? `\\${element.raw}` : element.raw;
}

let casedCharacters: string[] | undefined;

/** The characters that a class matches only when case is ignored, as ranges. */
function otherCases(listed: string): string {
  // No character above the second plane has a case.
  casedCharacters ??= Array.from({ length: 0x20000 }, (_, at) => String.fromCodePoint(at)).filter(
    (character) => /\p{Changes_When_Casemapped}/u.test(character),
  );
  const [exact, folded] = [new RegExp(`[${listed}]`, "u"), new RegExp(`[${listed}]`, "iu")];
  const points = casedCharacters
    .filter((character) => folded.test(character) && !exact.test(character))
    .map((character) => character.codePointAt(0) ?? 0);
  const texts = points.map((point, at) => {
    const isInsideRange = points[at - 1] === point - 1 && points[at + 1] === point + 1;
    return isInsideRange ? "-" : String.fromCodePoint(point);
  });
  return texts.join("").replace(/-+/g, "-");
}

function dotOf({ dotAll, unicodeClasses }: PatternFlags): string | undefined {
  if (dotAll) return "[\\s\\S]";
  return unicodeClasses ? "[^\\n]" : undefined;
}

function assertionOf(node: AST.Assertion, flags: PatternFlags): string | undefined {
  if (flags.multiline && node.kind === "start") return "(?<![^\\n])";
  if (flags.multiline && node.kind === "end") return "(?![^\\n])";
  if (!flags.unicodeClasses || node.kind !== "word") return undefined;
  const boundary = `(?<=[${WORD}])(?![${WORD}])|(?<![${WORD}])(?=[${WORD}])`;
  return `(?${node.negate ? "!" : ":"}${boundary})`;
}
