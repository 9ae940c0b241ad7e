export const string = { type: "string" };
export const number = { type: "number" };
export const integer = { type: "integer" };
export const boolean = { type: "boolean" };

export const object = (properties: object = {}, ...required: string[]) => ({
  type: "object",
  properties,
  required,
});
export const closed = (schema: object) => ({ ...schema, additionalProperties: false });
export const list = (items: unknown) => ({ type: "array", items });
export const map = (values: unknown) => ({ type: "object", additionalProperties: values });
export const anyOf = (...options: object[]) => ({ anyOf: options });
export const oneOf = (...options: object[]) => ({ oneOf: options });
export const tuple = (prefixItems: object[], items: unknown = false) => ({
  type: "array",
  prefixItems,
  items,
  minItems: prefixItems.length,
});
export const nullable = (schema: object) => anyOf(schema, { type: "null" });
export const ref = (type: string) => ({ $ref: `${type}.schema.json` });

/** A union's member, whose tag is `type`. */
export const member = (tag: string, properties: object = {}, ...required: string[]) =>
  object({ type: { const: tag, default: tag }, ...properties }, ...required);

/** A union that requires its tag, `type`. */
export const tagged = (...members: object[]) => ({ ...oneOf(...members), required: ["type"] });

/** Schemas by type name become titled files by path. A name may bring its own `family/`. */
export const filesOf = (types: Record<string, object>, family = "shop") =>
  Object.fromEntries(
    Object.entries(types).map(([name, schema]) => [
      `${name.includes("/") ? name : `${family}/${name}`}.schema.json`,
      { title: name.split("/").at(-1), ...schema },
    ]),
  );
