import type { Definition, Field, Shape } from "../../model/model.js";
import { spellings } from "../../model/query.js";
import type { CodecModule } from "./codec-module.js";
import { literal } from "./syntax.js";

/** The data from which the runtime words a refusal. */
export function outlineFunction(module: CodecModule): string {
  const head = `export function ${module.codec("outline")}(): ${module.runtime("Outline")}`;
  return `${head} {\nreturn ${outline(module, module.type.definition)};\n}`;
}

function outline(module: CodecModule, definition: Definition): string {
  return `{ ${entries(module, definition).join(", ")} }`;
}

function entries(module: CodecModule, definition: Definition): string[] {
  const list = (items: string[]): string => `[${items.join(", ")}]`;
  const holding = (inner: Shape): string[] =>
    inner.kind === "any" ? [] : [`items: ${outline(module, inner)}`];
  switch (definition.kind) {
    case "any":
      return [];
    case "ref":
      return [`ref: ${module.codec("outline", definition.target)}`];
    case "enum":
      return [`enum: ${literal(definition.values)}`];
    case "either":
      return [`options: ${list(definition.options.map((option) => outline(module, option)))}`];
    case "map":
      return ['type: "object"', ...holding(definition.values)];
    case "array":
      return ['type: "array"', ...holding(definition.items), ...bounds(module, definition)];
    case "object":
      return [
        'type: "object"',
        `read: ${module.codec("read")}`,
        ...(definition.closed ? ["closed: true"] : []),
        `fields: ${list(definition.fields.map((field) => fieldOutline(module, field)))}`,
      ];
    case "union": {
      const { tag, members } = definition;
      const values = literal(members.flatMap((member) => member.tags));
      const outlines = members.flatMap((m) => m.tags.map(() => module.codec("outline", m.type)));
      return [
        'type: "object"',
        `fields: [{ keys: ${literal(spellings(tag))}, enum: ${values}, required: true }]`,
        `members: ${list(outlines)}`,
      ];
    }
    default:
      return [`type: ${literal(definition.kind)}`, ...bounds(module, definition)];
  }
}

function fieldOutline(module: CodecModule, field: Field): string {
  const all = [
    `keys: ${literal(spellings(field))}`,
    ...entries(module, field.shape),
    ...(field.presence === "required" ? ["required: true"] : []),
    ...(field.secret ? ["secret: true"] : []),
  ];
  return `{ ${all.join(", ")} }`;
}

/** For each keyword, the runtime's function and the unit that it counts in. */
const BOUNDS = new Map([
  ["minimum", ["atLeast"]],
  ["maximum", ["atMost"]],
  ["exclusiveMinimum", ["moreThan"]],
  ["exclusiveMaximum", ["lessThan"]],
  ["minLength", ["atLeast", "character"]],
  ["maxLength", ["atMost", "character"]],
  ["minItems", ["atLeast", "item"]],
  ["maxItems", ["atMost", "item"]],
  ["pattern", ["matching"]],
]);

function bounds(module: CodecModule, shape: Shape): string[] {
  const calls = Object.entries(shape).flatMap(([keyword, limit]: [string, number | string]) => {
    const [name, unit] = BOUNDS.get(keyword) ?? [];
    const values = unit ? [limit, limit === 1 ? unit : `${unit}s`] : [limit];
    return name ? [`${module.runtime(name)}(${values.map(literal).join(", ")})`] : [];
  });
  return calls.length > 0 ? [`bounds: [${calls.join(", ")}]`] : [];
}
