import type { Descriptor } from "./descriptor.js";
import type { Fields } from "./json.js";

type Describe = () => Descriptor;

/**
 * The JSON Schema of a validator's camelCase input, without descriptions and
 * defaults. There is none for a type with checks, such as `not`, which are code by then.
 */
export function jsonSchemaFromDescriptor(root: Describe): Fields | undefined {
  const names = new Map<Describe, string>();
  let hasChecks = false;

  function ref(describe: Describe): Fields {
    if (!names.has(describe)) names.set(describe, `Type${names.size + 1}`);
    return { $ref: `#/$defs/${names.get(describe)}` };
  }

  function convert(descriptor: Descriptor): Fields {
    const { type, enum: values, options, prefixItems, items, members, bounds = [] } = descriptor;
    hasChecks ||= descriptor.checks !== undefined;
    if (descriptor.ref) return ref(descriptor.ref);
    if (options?.length === 0) return { not: {} };
    if (options) return { [descriptor.exclusive ? "oneOf" : "anyOf"]: options.map(convert) };
    return {
      ...(type && { type: type === "bigint" ? "integer" : type }),
      ...(values && { enum: values }),
      ...Object.fromEntries(
        bounds.flatMap(({ keyword }) => (keyword ? [keywordOf(keyword, type)] : [])),
      ),
      ...(prefixItems && { prefixItems: prefixItems.map(convert) }),
      ...(items && { [type === "array" ? "items" : "additionalProperties"]: convert(items) }),
      ...objectKeywords(descriptor),
      ...(members && { anyOf: [...new Set(members)].map(ref) }),
    };
  }

  function objectKeywords({ fields, patterns, closed }: Descriptor): Fields {
    if (!fields) return {};
    const required = fields.filter((field) => field.required).map(({ keys }) => keys[0]);
    const byPattern = patterns?.map(([pattern, values]) => [pattern.source, convert(values)]);
    return {
      properties: Object.fromEntries(fields.map((field) => [field.keys[0], convert(field)])),
      ...(required.length > 0 && { required }),
      ...(byPattern && { patternProperties: Object.fromEntries(byPattern) }),
      ...(closed && { additionalProperties: false }),
    };
  }

  let top = root();
  while (top.ref) top = top.ref();
  const schema = convert(top);
  const definitions: Fields = {};
  for (const [describe, name] of names) definitions[name] = convert(describe());
  return hasChecks ? undefined : { ...schema, ...(names.size > 0 && { $defs: definitions }) };
}

function keywordOf([name, value]: [string, unknown], type: Descriptor["type"]): [string, unknown] {
  if (name !== "min" && name !== "max") return [name, value];
  return [name + (type === "string" ? "Length" : type === "array" ? "Items" : "imum"), value];
}
