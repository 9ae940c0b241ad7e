import type { Family, Field, NamedType, NamedValue } from "../../model/model.js";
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
  `dict float int list re str
  construct copy from_orm json mro parse_file parse_obj parse_raw register schema schema_json
  update_forward_refs validate model_computed_fields model_config model_construct model_copy
  model_dump model_dump_json model_extra model_fields model_fields_set model_json_schema
  model_parametrized_name model_post_init model_rebuild model_validate model_validate_json
  model_validate_strings`.split(/\s+/),
);

/** What `Enum`, `str` and `int` have, which a member would hide. */
const TAKEN_IN_ENUMS = new Set(
  `mro name value capitalize casefold center count encode endswith expandtabs find format format_map
  index isalnum isalpha isascii isdecimal isdigit isidentifier islower isnumeric isprintable isspace
  istitle isupper join ljust lower lstrip maketrans partition removeprefix removesuffix replace rfind
  rindex rjust rpartition rsplit rstrip split splitlines startswith strip swapcase title translate
  upper zfill as_integer_ratio bit_count bit_length conjugate denominator from_bytes hex imag
  is_integer numerator real to_bytes`.split(/\s+/),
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
export function attributeNames(fields: Field[]): Map<Field, string> {
  const taken = new Set(fields.flatMap(acceptedKeys));
  return new Map(
    fields.map((field) => {
      const own = [field.snakeName, field.alias].find((key) => key && isAttributeName(key));
      if (own) return [field, own];
      let name = madeUpName(field.snakeName);
      while (taken.has(name) || !isAttributeName(name)) name += "_";
      taken.add(name);
      return [field, name];
    }),
  );
}

/** The names of an `Enum`'s members. */
export function memberNames(values: NamedValue[]): string[] {
  const taken = new Set(values.map(({ name }) => name));
  return values.map(({ name }) => {
    if (!KEYWORDS.has(name) && !TAKEN_IN_ENUMS.has(name)) return name;
    let free = name;
    while (taken.has(free)) free += "_";
    return free;
  });
}

/**
 * pydantic reads an attribute's name as one more spelling of its key. `$id` therefore becomes
 * `id_`, so that an undeclared `id` stays itself.
 */
function madeUpName(key: string): string {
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
