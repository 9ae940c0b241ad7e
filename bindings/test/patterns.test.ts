import { expect, it } from "vitest";
import { root } from "#support/generated-project";
import { pythonPattern } from "../../packages/codegen/src/emit/python/pattern.js";
import { run } from "./peers.js";

const PATTERNS = String.raw`
  ^a$ ^.$ ^\d$ ^\D$ ^\w$ ^\W$ ^\s$ ^\S$ ^[^\S\n]$ ^[\d\-a]+$ a\b \B ^[^]$ [] ^\p{L}+$ ^\P{Lu}$
  ^[^\p{N}a]$ \p{Script=Greek} ^\u{1F600}$ ^\ud83d\ude00$ \cJ \0 \/ [\b] [[&&~~||] [+--] ^a{2,}?$
  ^(?<x>a|b)\k<x>$ ^(?:(a)|b)\1$ ^(a)\1{1}1$ \1(a) (?<=^|-)a (?<!a|1-)b (?<=a{2})b ^(?=.*1)(?!b) ["']
`
  .trim()
  .split(/\s+/);

const ALPHABET = [...'abA1-,/[&"é١Ω😀 \n\r\b\0\u001c\u0085\u00a0\u2028\ufeff'];
const pairs = ALPHABET.flatMap((first) => ALPHABET.map((second) => first + second));
const TEXTS = ["", ...ALPHABET, ...pairs, "aab", "aa1", "1-b"];

const MATCH = `
import json, re, sys
patterns, texts = json.load(sys.stdin.buffer)
print(json.dumps([[text for text in texts if re.search(each, text)] for each in patterns]))`;

const matched = JSON.parse(
  run(root, ["python", "-c", MATCH], JSON.stringify([PATTERNS.map(pythonPattern), TEXTS])),
);

it.each(PATTERNS.map((pattern, index) => [pattern, matched[index]]))(
  "%s matches the same strings in Python",
  (pattern, inPython) => {
    // V8 alone also tries \B between the halves of a surrogate pair.
    const comparable = (text: string) => pattern !== String.raw`\B` || !text.includes("😀");
    const inJavaScript = TEXTS.filter((text) => new RegExp(pattern, "u").test(text));
    expect(inPython.filter(comparable)).toEqual(inJavaScript.filter(comparable));
  },
);
