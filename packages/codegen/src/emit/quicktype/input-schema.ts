import type { SchemaObject } from "ajv";
import type { Definition, Family, Field, NamedType, ObjectShape } from "../../model/model.js";
import { pascalCase } from "../../model/names.js";
import { leafMembers } from "../../model/query.js";
import {
  commentText,
  containsItself,
  enumCases,
  namesInFamily,
  scalarTypes,
} from "./family-view.js";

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
        return {};
      case "ref":
        return containsItself(shape.target) ? {} : ref(shape.target);
      case "object":
        return classSchema(shape, title);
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
      default:
        return { type: shape.kind };
    }
  }

  /** Closed, because quicktype makes a map of an object that is open. */
  function classSchema({ fields }: ObjectShape, title: string): SchemaObject {
    const properties = fields.map((field) => [
      field.name,
      { ...schemaOf(field.shape, title + pascalCase(field.name)), ...description(field) },
    ]);
    return {
      title,
      type: "object",
      properties: Object.fromEntries(properties),
      required: fields.filter(({ presence }) => presence === "required").map(({ name }) => name),
      additionalProperties: false,
    };
  }

  const definitions = [...names]
    .filter(([type]) => !isSecondName(type))
    .map(([type, name]) => [name, { ...schemaOf(type.definition, name), ...description(type) }]);
  return { definitions: Object.fromEntries(definitions) };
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
