import type { SchemaObject } from "ajv";
import type {
  Definition,
  EnumShape,
  Family,
  Field,
  NamedType,
  ObjectShape,
} from "../../model/model.js";
import { pascalCase } from "../../model/names.js";
import { keyIn, leafMembers } from "../../model/query.js";
import { commentText, containsItself, enumCases, namesInFamily } from "../family-view.js";

/** A family as the JSON Schema that gets the best out of quicktype, each type in `definitions`. */
export function inputSchema(family: Family): SchemaObject {
  const names = namesInFamily(family);
  const ref = (type: NamedType): SchemaObject =>
    isSecondName(type)
      ? schemaOf(type.definition, type.name)
      : { $ref: `#/definitions/${names.get(type)}` };

  /** `title` names the class, enum or union that quicktype makes of it. Bounds have no use here. */
  function schemaOf(shape: Definition, title: string): SchemaObject {
    switch (shape.kind) {
      case "any":
      case "never":
        return {};
      case "ref":
        return containsItself(shape.target) ? {} : ref(shape.target);
      case "object":
        return isMap(shape) ? { type: "object" } : classSchema(shape, title);
      case "union":
        return { title, anyOf: leafMembers(shape).map(({ type }) => ref(type)) };
      case "either":
        return { title, anyOf: shape.options.map((option) => schemaOf(option, `${title}Value`)) };
      case "enum": {
        const cases = enumCases(shape);
        return cases ? { title, type: "string", enum: cases } : { type: scalarTypes(shape) };
      }
      case "array":
        return { type: "array", items: schemaOf(shape.items, `${title}Item`) };
      case "map":
        return { type: "object", additionalProperties: schemaOf(shape.values, `${title}Value`) };
      case "tuple":
        return { type: "array", items: {} };
      case "boolean":
      case "integer":
      case "null":
      case "number":
      case "string":
        return { type: shape.kind };
    }
  }

  /** Closed, because quicktype makes a map of an object that is open. */
  function classSchema({ fields }: ObjectShape, title: string): SchemaObject {
    const properties = fields.map((field) => [
      keyIn(family.sourceCase, field),
      { ...schemaOf(field.shape, title + pascalCase(field.name)), ...description(field) },
    ]);
    return {
      title,
      type: "object",
      properties: Object.fromEntries(properties),
      required: fields
        .filter(({ presence }) => presence === "required")
        .map((field) => keyIn(family.sourceCase, field)),
      additionalProperties: false,
    };
  }

  const definitions = [...names]
    .filter(([type]) => !isSecondName(type))
    .map(([type, name]) => [name, { ...schemaOf(type.definition, name), ...description(type) }]);
  return { definitions: Object.fromEntries(definitions) };
}

/** Its keys are all data, which a class would drop. */
function isMap({ fields, patterns, rest }: ObjectShape): boolean {
  return fields.length === 0 && (patterns.length > 0 || rest !== undefined);
}

/** A reference, perhaps nullable. quicktype would give the type behind it its methods twice. */
function isSecondName({ definition }: NamedType): boolean {
  const options = definition.kind === "either" ? definition.options : [definition];
  return (
    options
      .filter(({ kind }) => kind !== "null")
      .map(({ kind }) => kind)
      .join() === "ref"
  );
}

function description({ description }: Field | NamedType): SchemaObject {
  return description === undefined ? {} : { description: commentText(description) };
}

type ScalarType = "string" | "boolean" | "integer" | "number";

/** What stands for fixed values that make no enum. */
function scalarTypes({ values }: EnumShape): ScalarType[] {
  const whole = values.every((value) => typeof value !== "number" || Number.isSafeInteger(value));
  const types = new Set(values.map((value) => typeof value as ScalarType));
  return [...types].map((type) => (type === "number" && whole ? "integer" : type));
}
