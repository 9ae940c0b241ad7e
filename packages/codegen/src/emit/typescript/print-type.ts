import type { JSONSchema } from "json-schema-to-typescript";

const OPTIONS = { format: false, bannerComment: "", additionalProperties: false, maxItems: -1 };

// The library respells names such as `Use3ds`, and fails on keys such as `hasOwnProperty`. So it
// sees the types as `T0`, `T1` and so on, and each key behind a `#`. These patterns undo that.
const DECLARATION = /^export (interface|type) T(\d*) /m;
const MASKED_KEY = /^"#/gm;
const SHORT_COMMENT = /^\/\*\*\n \* (.*)\n \*\/$/gm;

export function maskKey(key: string): string {
  return `#${key}`;
}

/** json-schema-to-typescript's interface or type alias for each schema, not yet formatted. */
export async function printDeclarations(
  schemas: Map<string, JSONSchema>,
): Promise<Map<string, string>> {
  // Each call has a cost of its own, so the schemas go in together, as the keys of one object.
  const titled = [...schemas.values()].map((schema, at) => [at, { title: `T${at}`, ...schema }]);
  const code = await compile({ properties: Object.fromEntries(titled) });
  const [, ...parts] = code
    .replace(MASKED_KEY, '"')
    .replace(SHORT_COMMENT, "/** $1 */")
    .split(DECLARATION);
  const names = [...schemas.keys()];
  const declarations = new Map<string, string>();
  for (let at = 0; at < parts.length; at += 3) {
    const [keyword, index, body] = parts.slice(at, at + 3);
    const name = index && names[Number(index)];
    if (name) declarations.set(name, `export ${keyword} ${name} ${body}`);
  }
  return declarations;
}

/** One schema as an expression, for use inside a `tsType`. */
export async function printType(schema: JSONSchema): Promise<string> {
  return (await compile(schema)).replace(DECLARATION, "").replace(/^= /, "");
}

/** The library is slow to load, and `diff` and the other languages do not need it. */
async function compile(schema: JSONSchema): Promise<string> {
  return (await import("json-schema-to-typescript")).compile(schema, "T", OPTIONS);
}
