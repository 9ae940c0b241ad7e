import type { Family, Field, NamedType } from "../../model/model.js";
import { snakeCase } from "../../model/names.js";
import { acceptedKeys } from "../../model/query.js";

const KEYWORDS = new Set(
  `False None True and as assert async await break class continue def del elif else except finally
  for from global if import in is lambda nonlocal not or pass raise return try while with yield`.split(
    /\s+/,
  ),
);

/** Names that annotations use, then those that `BaseModel` has. A field would hide either. */
const TAKEN_IN_CLASSES = new Set(
  `dict float list re str
  construct copy from_orm json mro parse_file parse_obj parse_raw register schema schema_json
  update_forward_refs validate model_computed_fields model_config model_construct model_copy
  model_dump model_dump_json model_extra model_fields model_fields_set model_json_schema
  model_parametrized_name model_post_init model_rebuild model_validate model_validate_json
  model_validate_strings`.split(/\s+/),
);

export function moduleName({ name }: Family): string {
  return unlessKeyword(name.replaceAll("-", "_"));
}

export function className({ name }: NamedType): string {
  return unlessKeyword(name);
}

export function adapterName(union: NamedType): string {
  const name = `${union.name}Adapter`;
  return union.family.types.some((type) => type.name === name) ? `${name}_` : name;
}

/** Whether a snake_case key can name its attribute as it is. */
function isAttributeName(key: string): boolean {
  return key === identifierFrom(key) && !KEYWORDS.has(key) && !TAKEN_IN_CLASSES.has(key);
}

/** The attribute of each field. One that is made up differs from every key of the object. */
export function attributeNames(fields: Field[], family: Family): Map<Field, string> {
  const taken = new Set(fields.flatMap(acceptedKeys));
  return new Map(
    fields.map((field) => {
      if (isAttributeName(field.snakeName)) return [field, field.snakeName];
      let name = madeUpName(field.snakeName, family);
      while (taken.has(name) || !isAttributeName(name)) name += "_";
      taken.add(name);
      return [field, name];
    }),
  );
}

/**
 * pydantic reads an attribute's name as one more spelling of its key. `$id` therefore becomes
 * `id_`, so that an undeclared `id` stays itself. A folder keeps the names that 0.1.0 gave.
 */
function madeUpName(key: string, { document }: Family): string {
  if (!document) return identifierFrom(key);
  return identifierFrom(snakeCase(key)) + (/^[\p{L}\p{N}]/u.test(key) ? "" : "_");
}

/** Lower case, so it hides no type; and without a leading `_`, which pydantic takes as private. */
function identifierFrom(key: string): string {
  const name = key
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{Mn}\p{Mc}\p{Nd}_]+/gu, "_")
    .replace(/^_+/, "");
  return /^\p{L}/u.test(name) ? name : `field_${name}`;
}

function unlessKeyword(name: string): string {
  return KEYWORDS.has(name) ? `${name}_` : name;
}
