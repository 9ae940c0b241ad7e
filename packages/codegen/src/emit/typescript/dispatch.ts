import type { NamedType, ObjectShape, UnionShape } from "../../model/model.js";
import { spellings } from "../../model/query.js";
import type { CodecModule } from "./codec-module.js";
import { access, literal } from "./syntax.js";

/** The body of a reader or a mapper. The two differ only in what they do with an object's keys. */
export function convertingBody(
  module: CodecModule,
  verb: "read" | "respell",
  objectBody: (module: CodecModule, shape: ObjectShape) => string,
): string {
  const { definition } = module.type;
  if (definition.kind !== "object" && definition.kind !== "union") {
    return `return ${module.convert(verb, definition, "source")};`;
  }
  const code =
    definition.kind === "object"
      ? objectBody(module, definition)
      : switchOnTag(definition, (target) =>
          module.convert(verb, { kind: "ref", target }, "source"),
        );
  return `if (!${module.runtime("isRecord")}(source)) return source;\n${code}`;
}

/** Hands `source` to the member that its tag names, and returns it as it is if there is none. */
function switchOnTag(union: UnionShape, call: (member: NamedType) => string): string {
  const tag = spellings(union.tag).map((key) => access("source", key));
  const cases = union.members.map(({ type, tags }) => `${labels(tags)}return ${call(type)};`);
  return `switch (${tag.join(" ?? ")}) {\n${cases.join("\n")}\ndefault:\nreturn source;\n}`;
}

export type KeyCase = [keys: string[], action: string];

/** One pass over the keys that `source` has. */
export function switchOnKeys(cases: KeyCase[], otherwise: string): string {
  const branches = cases.map(([keys, action]) => `${labels(keys)}${action}break;\n`);
  if (branches.length === 0) return `for (const key in source) ${otherwise}`;
  return `for (const key in source) {\nswitch (key) {\n${branches.join("")}default:\n${otherwise}\n}\n}`;
}

function labels(values: (string | number | boolean)[]): string {
  return values.map((value) => `case ${literal(value)}:\n`).join("");
}
