import { parseRegExpLiteral, visitRegExpAST } from "@eslint-community/regexpp";

/**
 * The pattern in a form that is valid with the `u` flag. Older schemas have escapes such as `\_`
 * and bare braces, which only that flag refuses. Throws a `SyntaxError` for an invalid pattern.
 */
export function unicodePattern(pattern: string): string {
  try {
    new RegExp(pattern, "u");
    return pattern;
  } catch {
    const escaped = escapePunctuation(new RegExp(pattern).source);
    new RegExp(escaped, "u");
    return escaped;
  }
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
