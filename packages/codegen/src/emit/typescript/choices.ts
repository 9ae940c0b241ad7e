import type { EitherShape, ObjectShape, Scalar, Shape, UnionShape } from "../../model/model.js";
import { acceptedKeys, children, resolve } from "../../model/query.js";
import { tagKeys } from "../object-view.js";
import type { CodecModule } from "./codec-module.js";
import { converter } from "./convert.js";
import { descriptor } from "./describe-function.js";
import { predicate } from "./is-function.js";
import { literal, regExp } from "./syntax.js";

type FixedKey = [keys: string[], values: Scalar[]];

/** The constant that tells the runtime how to try a choice's members in turn. */
export function choiceOf(module: CodecModule, choice: EitherShape | UnionShape): string {
  return module.helper("choice", choice, (name) => {
    const options = children(choice);
    const fixed = options.map(fixedKeys);
    const counts = new Map<string | undefined, number>();
    for (const [[key]] of fixed.flat()) counts.set(key, (counts.get(key) ?? 0) + 1);
    const popularity = ([[key]]: FixedKey): number => counts.get(key) ?? 0;
    const members = options.map((option, index) => {
      const [tag] = (fixed[index] ?? []).sort((a, b) => popularity(b) - popularity(a));
      return `{ ${codecEntries(module, option)}${tag ? `, tag: ${literal(tag)}` : ""} }`;
    });
    const exclusive = choice.exclusive ? "exclusive: true,\n" : "";
    return `const ${name}: ${module.runtime("Choice")} = {\n${exclusive}members: [${members.join(", ")}] };`;
  });
}

/** The constant that tells the runtime what an object's undeclared keys hold. */
export function entriesOf(module: CodecModule, object: ObjectShape): string {
  return module.helper("entries", object, (name) => {
    const patterns = object.patterns.map(
      ({ pattern, shape }) => `[${regExp(pattern)}, { ${codecEntries(module, shape)} }]`,
    );
    const entries = [
      `declared: /* @__PURE__ */ new Set(${literal(object.fields.flatMap(acceptedKeys))})`,
      `patterns: [${patterns.join(", ")}]`,
      ...(object.rest ? [`rest: { ${codecEntries(module, object.rest)} }`] : []),
      ...(object.closed ? ["closed: true"] : []),
    ];
    return `const ${name}: ${module.runtime("Entries")} = {\n${entries.join(",\n")} };`;
  });
}

export function hasEntries({ patterns, rest }: ObjectShape): boolean {
  return patterns.length > 0 || rest !== undefined;
}

function codecEntries(module: CodecModule, shape: Shape): string {
  const isSibling = shape.kind === "ref" && shape.target.family === module.type.family;
  const isForeign = shape.kind === "ref" && !isSibling;
  const is = predicate(module, shape);
  return [
    `is: ${isForeign ? `(value) => ${is}(value)` : is}`,
    `read: ${converter(module, "read", shape)}`,
    `rename: ${converter(module, "rename", shape)}`,
    `describe: ${isSibling ? module.codec("describe", shape.target) : `() => (${descriptor(module, shape)})`}`,
  ].join(", ");
}

function fixedKeys(option: Shape): FixedKey[] {
  const shape = resolve(option);
  if (shape.kind === "union") return [[tagKeys(shape), shape.members.flatMap(({ tags }) => tags)]];
  return (shape.kind === "object" ? shape.fields : []).flatMap((field): FixedKey[] => {
    const values = resolve(field.shape);
    return values.kind === "enum" && !field.secret ? [[acceptedKeys(field), values.values]] : [];
  });
}
