import type { Family, Field, NamedType } from "../../model/model.js";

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
export function isAttributeName(key: string): boolean {
  return key === identifierFrom(key) && !KEYWORDS.has(key) && !TAKEN_IN_CLASSES.has(key);
}

/** The attribute of each field. One that is made up differs from every key of the object. */
export function attributeNames(fields: Field[]): Map<Field, string> {
  const taken = new Set(fields.flatMap((field) => [field.name, field.snakeName]));
  return new Map(
    fields.map((field) => {
      if (isAttributeName(field.snakeName)) return [field, field.snakeName];
      let name = identifierFrom(field.snakeName);
      while (taken.has(name) || !isAttributeName(name)) name += "_";
      taken.add(name);
      return [field, name];
    }),
  );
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
