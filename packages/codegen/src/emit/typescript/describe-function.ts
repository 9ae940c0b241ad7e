import { escapeControls, snakeCase } from "@turnwire/validators/internal";
import type { Definition, Field, ObjectShape, Shape, UnionShape } from "../../model/model.js";
import { acceptedKeys, overlaps, spellings } from "../../model/query.js";
import { tagKeys } from "../object-view.js";
import { checkFunction } from "./check-functions.js";
import { choiceOf } from "./choices.js";
import type { CodecModule } from "./codec-module.js";
import { converter } from "./convert.js";
import { bounds } from "./describe-bounds.js";
import { literal, regExp } from "./syntax.js";

/** The data from which the runtime words the issues of a refused value. */
export function descriptor(module: CodecModule, definition: Definition): string {
  return `{ ${entries(module, definition).join(", ")} }`;
}

function entries(module: CodecModule, definition: Definition): string[] {
  const checks = (definition.checks ?? []).map((check) => {
    const errorsOf = checkFunction(module, check, definition);
    return `${module.runtime("explainCheck")}(${errorsOf}, ${converter(module, "read", definition)})`;
  });
  return [
    ...shapeEntries(module, definition),
    ...listEntry("bounds", bounds(module, definition)),
    ...listEntry("checks", checks),
  ];
}

function shapeEntries(module: CodecModule, definition: Definition): string[] {
  const describe = (inner: Shape): string => descriptor(module, inner);
  const choice = (subject: Parameters<typeof choiceOf>[1]): string[] => [
    `...${module.runtime("describeChoice")}(${choiceOf(module, subject)})`,
  ];
  switch (definition.kind) {
    case "any":
      return [];
    case "never":
      return ["options: []"];
    case "ref":
      return [`ref: ${module.codec("describe", definition.target)}`];
    case "enum":
      return [`enum: ${literal(definition.values)}`];
    case "either":
      return overlaps(definition)
        ? choice(definition)
        : listEntry("options", definition.options.map(describe));
    case "map":
      return ['type: "object"', ...itemsEntry(module, definition.values)];
    case "array":
      return ['type: "array"', ...itemsEntry(module, definition.items)];
    case "tuple": {
      const { prefixItems, items } = definition;
      const rest = items.kind === "never" ? [] : itemsEntry(module, items);
      return ['type: "array"', ...listEntry("prefixItems", prefixItems.map(describe)), ...rest];
    }
    case "object":
      return objectEntries(module, definition);
    case "union":
      return definition.tagRequired ? unionEntries(module, definition) : choice(definition);
    case "integer":
      return [`type: ${literal(definition.bigint ? "bigint" : "integer")}`];
    case "string":
    case "number":
    case "boolean":
    case "null":
      return [`type: ${literal(definition.kind)}`];
  }
}

function objectEntries(
  module: CodecModule,
  { fields, patterns, rest, closed, removed }: ObjectShape,
): string[] {
  return [
    'type: "object"',
    ...(closed ? ["closed: true"] : []),
    `fields: [${fields.map((field) => fieldDescriptor(module, field)).join(", ")}]`,
    ...listEntry(
      "patterns",
      patterns.map(
        ({ pattern, shape }) =>
          `[${regExp(pattern)}, ${descriptor(module, shape)}, ${converter(module, "read", shape)}]`,
      ),
    ),
    ...listEntry(
      "removed",
      removed.map((key) => literal([spellings(key), escapeControls(key.advice)])),
    ),
    ...(rest ? [`items: ${descriptor(module, rest)}`] : []),
  ];
}

function unionEntries(module: CodecModule, union: UnionShape): string[] {
  const { tag, members } = union;
  const field = [
    `keys: ${literal(spellings(tag))}`,
    ...listEntry("formerKeys", tagKeys(union).slice(spellings(tag).length).map(literal)),
    `enum: ${literal(members.flatMap((member) => member.tags))}`,
    "required: true",
  ];
  const describers = members.flatMap(({ type, tags }) =>
    tags.map(() => module.codec("describe", type)),
  );
  return [
    'type: "object"',
    `fields: [{ ${field.join(", ")} }]`,
    ...listEntry("members", describers),
  ];
}

function fieldDescriptor(module: CodecModule, field: Field): string {
  const all = [
    `keys: ${keys(module, field)}`,
    ...listEntry("formerKeys", acceptedKeys(field).slice(spellings(field).length).map(literal)),
    ...entries(module, field.shape),
    ...(field.presence === "required" ? ["required: true"] : []),
    ...(field.refusesNull ? ["refusesNull: true"] : []),
    ...(field.secret ? ["secret: true"] : []),
  ];
  return `{ ${all.join(", ")} }`;
}

function keys(module: CodecModule, field: Field): string {
  const { name, snakeName } = field;
  const isDerived = snakeName !== name && snakeName === snakeCase(name);
  return isDerived ? `${module.runtime("bothCases")}(${literal(name)})` : literal(spellings(field));
}

function itemsEntry(module: CodecModule, items: Shape): string[] {
  return items.kind === "any" && !items.checks ? [] : [`items: ${descriptor(module, items)}`];
}

function listEntry(key: string, items: string[]): string[] {
  return items.length > 0 ? [`${key}: [${items.join(", ")}]`] : [];
}
