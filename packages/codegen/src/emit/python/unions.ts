import type { EitherShape, JsonType, Shape, UnionMember, UnionShape } from "../../model/model.js";
import { jsonTypes, leafMembers, overlaps, resolve, spellings } from "../../model/query.js";
import { fieldsOf, tagFieldOf } from "../object-view.js";
import { type Annotation, typeCode } from "./annotation.js";
import { attributeNames } from "./names.js";
import type { ModuleScope } from "./scope.js";
import { type Code, literal, namedArguments, oneLine, union } from "./syntax.js";

export function eitherAnnotation(shape: EitherShape, scope: ModuleScope): Annotation {
  const options = optionCodes(shape, scope);
  const isOrdered = options.length > 1 && overlaps(shape);
  return { type: union(options), marks: isOrdered ? [scope.call("FirstMatch", [])] : [] };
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
  if (tagRequired && members.every((member) => suitsDiscriminator(member, shape))) {
    const isImplied = tagFields.every((field) => field?.presence === "required");
    const required = { camel: { required: [tag.name] }, snake: { required: [tag.snakeName] } };
    const options = [`discriminator=${literal(tag.snakeName)}`];
    return isImplied ? { type, options } : { type, options, keywords: required };
  }
  const formerNames = tagFields.flatMap((field) => field?.formerNames.flatMap(spellings) ?? []);
  const keys = scope.value([tag.name, tag.snakeName, ...new Set(formerNames)]);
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
  if (!field || field.presence === "optional" || field.formerNames.length > 0) return false;
  const tag = resolve(field.shape);
  return (
    tag.kind === "enum" &&
    tag.values.length === member.tags.length &&
    tag.values.every((value) => typeof value === "string") &&
    attributeNames(fieldsOf(member.type), member.type.family).get(field) === shape.tag.snakeName
  );
}
