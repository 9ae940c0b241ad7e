import type { Documents } from "../normalize/documents.js";
import type { SchemaNode } from "../normalize/schema-node.js";
import type { ReadOptions } from "./options.js";
import { isBigint } from "./read-scalar.js";
import type { Diagnostics } from "./schema-error.js";

/** The keywords whose integers end up in generated code. */
const IN_CODE = /\/(const|enum|default|multipleOf|(?:m|exclusiveM)(?:in|ax)imum)(?=\/|$)/g;

/** Warns of each integer that JavaScript rounds, and returns its digits by the rounded number. */
export function readRoundedIntegers(
  documents: Documents,
  nodes: Set<SchemaNode>,
  options: ReadOptions,
  diagnostics: Diagnostics,
): Map<number, bigint> {
  const exact = new Map<number, bigint>();
  const used = new Map([...nodes].map((node) => [`${node.file}#${node.pointer}`, node]));
  for (const { root, roundedIntegers } of documents.all()) {
    const { file } = root;
    for (const [pointer, digits] of roundedIntegers) {
      const owners = [...pointer.matchAll(IN_CODE)].map(({ index }) => pointer.slice(0, index));
      const owner = owners.map((each) => used.get(`${file}#${each}`)).find(Boolean);
      if (!owner) continue;
      const other = exact.get(Number(digits)) ?? BigInt(digits);
      if (other !== BigInt(digits)) {
        const reason = `${digits} and ${other} are one number in JavaScript, so Python and Go have ${other} here too; use strings for such values`;
        diagnostics.warn({ file, pointer }, reason);
        continue;
      }
      exact.set(Number(digits), other);
      if (isBigint([owner], options) || isInCheck(owner)) continue;
      const reason = `JavaScript cannot hold ${digits}, so the TypeScript code has ${Number(digits)}`;
      diagnostics.warn({ file, pointer }, reason);
    }
  }
  return exact;
}

/** The code of a check keeps every digit. */
function isInCheck({ step: [keyword = ""], parent }: SchemaNode): boolean {
  return (
    /^(not|if|then|else|contains)$/.test(keyword) || (parent !== undefined && isInCheck(parent))
  );
}
