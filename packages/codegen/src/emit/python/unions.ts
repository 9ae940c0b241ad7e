import type { EitherShape, JsonType, Shape, UnionMember, UnionShape } from "../../model/model.js";
import { jsonTypes, keyIn, leafMembers, overlaps, resolve } from "../../model/query.js";
import { fieldsOf, tagFieldOf, tagKeys } from "../object-view.js";
import { type Annotation, shapeArgument, typeCode } from "./annotation.js";
import { isEnumMember } from "./named-values.js";
import { attributeNames } from "./names.js";
import type { ModuleScope } from "./scope.js";
import { aliasCase } from "./spelling.js";
import { type Code, literal, namedArguments, oneLine, union } from "./syntax.js";

export function eitherAnnotation(shape: EitherShape, scope: ModuleScope): Annotation {
  const options = optionCodes(shape, scope);
  const type = union(options);
  if (!shape.exclusive) {
    const isOrdered = options.length > 1 && overlaps(shape);
    return { type, marks: isOrdered ? [scope.call("FirstMatch", [])] : [] };
  }
  // Python's `|` merges equal options, of which no value can fit exactly one.
  const objects = shape.options.map(resolve).filter(({ kind }) => kind === "object");
  const areDistinct = new Set(objects).size === shape.options.length;
  const listed = areDistinct ? [] : shape.options.map((option) => shapeArgument(option, scope));
  return { type, marks: [scope.call("FirstMatch", [...listed, "exclusive=True"])] };
}

/** Each option once, because `None | None` is an error in Python. */
function optionCodes({ options }: EitherShape, scope: ModuleScope): Code[] {
  const isNull = (option: Shape): boolean => resolve(option).kind === "null";
  const firstNull = options.find(isNull);
  const codes = booleanFirst(options)
    .filter((option) => option === firstNull || !isNull(option))
    .map((option) => typeCode(option, scope));
  return [...new Map(codes.map((code) => [oneLine(code), code])).values()];
}

/** Inside a subclass, pydantic dumps True as 1 if a union has a number before its boolean. */
function booleanFirst(options: Shape[]): Shape[] {
  const indexOf = (type: JsonType): number => options.findIndex((o) => jsonTypes(o).includes(type));
  const [number, boolean] = [indexOf("number"), indexOf("boolean")];
  const moved = options[boolean];
  if (!moved || number < 0 || boolean <= number) return options;
  // An option may pass others only if no value fits both.
  const passedTypes = options.slice(number, boolean).flatMap((option) => jsonTypes(option));
  if (jsonTypes(moved).some((type) => passedTypes.includes(type))) return options;
  return options.toSpliced(boolean, 1).toSpliced(number, 0, moved);
}

export function taggedUnionAnnotation(shape: UnionShape, scope: ModuleScope): Annotation {
  const { tag, tagRequired, exclusive } = shape;
  const members = leafMembers(shape);
  const type = union(members.map((member) => scope.type(member.type)));
  const tagFields = members.map((member) => tagFieldOf(member, shape));
  const aliased = keyIn(aliasCase(scope.family), tag);
  if (tagRequired && members.every((member) => suitsDiscriminator(member, shape))) {
    const isImplied = tagFields.every((field) => field?.presence === "required");
    const required = { aliased: { required: [aliased] }, plain: { required: [tag.snakeName] } };
    const options = [`discriminator=${literal(tag.snakeName)}`];
    return isImplied ? { type, options } : { type, options, keywords: required };
  }
  const others = tagKeys(shape).filter((key) => key !== aliased && key !== tag.snakeName);
  const keys = scope.value([aliased, tag.snakeName, ...others]);
  const choices = members.flatMap((member) =>
    member.tags.map((value) => `(${oneLine(scope.value(value))}, ${scope.type(member.type)})`),
  );
  const settings = namedArguments({
    optional: tagRequired ? undefined : "True",
    exclusive: tagRequired || exclusive ? undefined : "False",
  });
  return { type, marks: [scope.call("Tagged", [keys, ...choices, ...settings])] };
}

/** pydantic's own `discriminator` reads a plain `Literal` of strings, under its attribute's name. */
function suitsDiscriminator(member: UnionMember, shape: UnionShape): boolean {
  const field = tagFieldOf(member, shape);
  if (!field || field.presence === "optional") return false;
  if (field.formerNames.length > 0 || field.variants) return false;
  if (member.openTag || (field.shape.kind === "ref" && isEnumMember(field.shape.target)))
    return false;
  const tag = resolve(field.shape);
  return (
    tag.kind === "enum" &&
    tag.values.length === member.tags.length &&
    tag.values.every((value) => typeof value === "string") &&
    attributeNames(fieldsOf(member.type)).get(field) === shape.tag.snakeName
  );
}
