import {
  descriptionTypeAttributeKind,
  propertyDescriptionsTypeAttributeKind,
} from "quicktype-core/dist/attributes/Description.js";
import { StringTypes } from "quicktype-core/dist/attributes/StringTypes.js";
import {
  TypeAttributeKind,
  type TypeAttributes,
} from "quicktype-core/dist/attributes/TypeAttributes.js";
import { makeNamesTypeAttributes } from "quicktype-core/dist/attributes/TypeNames.js";
import type { ClassProperty } from "quicktype-core/dist/Type/index.js";
import { TypeBuilder } from "quicktype-core/dist/Type/TypeBuilder.js";
import { TypeGraph } from "quicktype-core/dist/Type/TypeGraph.js";
import type { TypeRef } from "quicktype-core/dist/Type/TypeRef.js";
import type { Definition, Family, NamedType, ObjectShape, UnionShape } from "../../model/model.js";
import { pascalCase } from "../../model/names.js";
import { leafMembers, resolve } from "../../model/query.js";
import {
  commentText,
  containsItself,
  enumCases,
  namesInFamily,
  scalarTypes,
} from "./family-view.js";

/** Leads from a quicktype type back to the model, and keeps look-alike types from being merged. */
class DefinitionKind extends TypeAttributeKind<Definition> {
  override requiresUniqueIdentity(): boolean {
    return true;
  }
}
export const definitionKind = new DefinitionKind("definition");

const PRIMITIVES = {
  boolean: "bool",
  integer: "integer",
  number: "double",
  null: "null",
  any: "any",
} as const;

/**
 * A family as quicktype's type graph. It is built directly, because quicktype's schema reader
 * merges the members of a union into one struct, and takes longer than all the rest of `generate`.
 * Here a tagged union is a class with one optional property for each member.
 */
export function goGraph(family: Family): TypeGraph {
  const builder = new TypeBuilder(new Map(), false, false, false, false);
  builder.typeGraph = new TypeGraph(builder, 0, false);
  const names = namesInFamily(family);
  const built = new Map<NamedType, TypeRef>();
  /** Classes get their properties last, which lets them refer to each other. */
  const unfilled = new Map<TypeRef, [ObjectShape | UnionShape, string]>();

  function named(type: NamedType): TypeRef {
    const ref = built.get(type) ?? build(type.definition, names.get(type) ?? type.name, type);
    built.set(type, ref);
    return ref;
  }

  function build(shape: Definition, name: string, type?: NamedType): TypeRef {
    const attributes = attributesOf(shape, name, type?.description);
    switch (shape.kind) {
      case "ref":
        return containsItself(shape.target) ? build({ kind: "any" }, name) : named(shape.target);
      case "object":
      case "union": {
        const ref = builder.getUniqueClassType(attributes, true, undefined);
        unfilled.set(ref, [shape, name]);
        return ref;
      }
      case "either": {
        const merelyNullable = shape.options.filter(({ kind }) => kind !== "null").length === 1;
        const inner = merelyNullable && !type ? name : `${name}Value`;
        const members = shape.options.flatMap(
          (option) => scalarsOf(option) ?? [build(option, inner)],
        );
        return builder.getUniqueUnionType(attributes, new Set(members));
      }
      case "enum": {
        const scalars = scalarsOf(shape);
        if (!scalars) return builder.getEnumType(attributes, new Set(enumCases(shape)));
        const [only] = scalars;
        if (only !== undefined && scalars.length === 1) return only;
        return builder.getUniqueUnionType(attributes, new Set(scalars));
      }
      case "array":
        return builder.getArrayType(new Map(), build(shape.items, `${name}Item`));
      case "map":
        return builder.getMapType(new Map(), build(shape.values, `${name}Value`));
      case "string":
        return builder.getStringType(new Map(), StringTypes.unrestricted);
      case "tuple":
      case "never":
        return builder.getPrimitiveType("any");
      default:
        return builder.getPrimitiveType(PRIMITIVES[shape.kind]);
    }
  }

  function scalarsOf(definition: Definition): TypeRef[] | undefined {
    const shape = resolve(definition);
    if (shape.kind !== "enum" || enumCases(shape)) return undefined;
    return scalarTypes(shape).map((kind) => build({ kind }, ""));
  }

  function properties(shape: ObjectShape | UnionShape, name: string): [string, ClassProperty][] {
    if (shape.kind === "union") {
      return leafMembers(shape).map(({ type }) => [
        names.get(type) ?? type.name,
        builder.makeClassProperty(named(type), true),
      ]);
    }
    return shape.fields.map((field) => [
      field.name,
      builder.makeClassProperty(
        build(field.shape, name + pascalCase(field.name)),
        field.presence !== "required",
      ),
    ]);
  }

  // Of two top levels for one type, the later names it. So mere second names go first.
  const isSecondName = ([type]: [NamedType, string]): number =>
    Number(type.definition.kind === "ref");
  for (const [type, name] of [...names].sort((a, b) => isSecondName(b) - isSecondName(a))) {
    builder.addTopLevel(name, named(type));
  }
  for (const [ref, [shape, name]] of unfilled) {
    builder.setObjectProperties(ref, new Map(properties(shape, name)), undefined);
  }
  return builder.finish();
}

function attributesOf(shape: Definition, name: string, description = ""): TypeAttributes {
  const comment = (text = ""): Set<string> => new Set([commentText(text)]);
  const fields = shape.kind === "object" ? shape.fields : [];
  return new Map([
    ...definitionKind.makeAttributes(shape),
    ...makeNamesTypeAttributes(name, false),
    ...descriptionTypeAttributeKind.makeAttributes(comment(description)),
    ...propertyDescriptionsTypeAttributeKind.makeAttributes(
      new Map(fields.map((field) => [field.name, comment(field.description)])),
    ),
  ]);
}
