import fc from "fast-check";

/** Random JSON Schemas and values over the same few keys and scalars, so that many values fit. */
export function randomSchemas(keys: string[], refs: string[]) {
  const key = fc.constantFrom(...keys);
  const scalar = fc.constantFrom("a", "b", "ab", "", "2026-01-31", 0, 1, 2, 1.5, -3, true, false);
  const some = (item, maxLength = 2) => fc.array(item, { minLength: 1, maxLength });
  const keyList = fc.uniqueArray(key, { minLength: 1, maxLength: 2 });
  const byKey = (item, maxKeys = 3) => fc.dictionary(key, item, { maxKeys, noNullPrototype: true });
  const optional = (keywords) => fc.record(keywords, { requiredKeys: [], noNullPrototype: true });
  const merge = (...parts) => fc.tuple(...parts).map((all) => Object.assign({}, ...all));
  const oneKeyword = (keywords) =>
    fc.oneof(...Object.entries(keywords).map(([name, item]) => item.map((v) => ({ [name]: v }))));
  const rarely = (part) => fc.oneof(fc.constant({}), fc.constant({}), part);
  const count = fc.nat(2);

  // No key holds null, since `parse` reads that as absent and Ajv does not.
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3, depthSize: "small" },
      scalar,
      fc.array(fc.oneof({ arbitrary: tie("value"), weight: 6 }, fc.constant(null)), {
        maxLength: 3,
      }),
      { arbitrary: byKey(tie("value")), weight: 3 },
    ),
  }));

  const { schema } = fc.letrec((tie) => {
    const inner = tie("schema");
    const typed = (name) =>
      fc.oneof(
        { arbitrary: fc.constant({ type: name }), weight: 5 },
        fc.constantFrom({ type: [name, "null"] }, { type: [name, "boolean"] }),
      );
    const maybeTyped = (name) => fc.oneof(typed(name), typed(name), fc.constant({}));
    const property = fc.oneof(
      inner,
      merge(tie("leaf"), rarely(oneKeyword({ default: value }))),
      merge(tie("object"), rarely(fc.constant({ default: {} }))),
    );
    const member = (tag) =>
      fc.tuple(tie("object"), fc.boolean(), fc.boolean()).map(([object, required, defaulted]) => ({
        ...object,
        type: "object",
        properties: {
          ...object.properties,
          [keys[0]]: { const: tag, ...(defaulted && { default: tag }) },
        },
        ...(required && { required: [keys[0]] }),
      }));
    const members = fc.oneof(
      some(inner, 3),
      some(tie("object"), 3),
      fc.tuple(member("a"), member("b")),
      some(optional({ required: keyList })),
    );
    return {
      leaf: fc.oneof(
        merge(
          maybeTyped("string"),
          rarely(
            optional({
              minLength: count,
              maxLength: count,
              pattern: fc.constantFrom("^a", "b$"),
              format: fc.constantFrom("date", "hostname", "mine"),
            }),
          ),
        ),
        merge(
          fc.oneof(maybeTyped("number"), typed("integer")),
          rarely(
            optional({
              minimum: count,
              exclusiveMaximum: count,
              multipleOf: fc.constantFrom(2, 0.5),
            }),
          ),
        ),
        oneKeyword({
          const: fc.oneof(scalar, value),
          enum: some(fc.oneof(scalar, scalar, value), 3),
        }),
        fc.constantFrom({ type: "boolean" }, { type: "null" }, ...refs.map(($ref) => ({ $ref }))),
      ),
      // `properties` without a `type` means an object to the generator, but not to Ajv.
      object: merge(
        typed("object"),
        optional({ properties: byKey(property) }),
        rarely(oneKeyword({ required: keyList })),
        rarely(
          oneKeyword({
            additionalProperties: inner,
            unevaluatedProperties: fc.oneof(fc.constant(false), inner),
          }),
        ),
        rarely(
          oneKeyword({
            patternProperties: fc.dictionary(fc.constantFrom("^k", "e$", "[_A-Z]"), inner, {
              maxKeys: 2,
              noNullPrototype: true,
            }),
            propertyNames: fc.constantFrom({ maxLength: 5 }, { pattern: "^[a-z_]*$" }),
            minProperties: count,
            maxProperties: count,
            dependentRequired: byKey(keyList, 1),
            dependentSchemas: byKey(inner, 1),
          }),
        ),
      ),
      array: merge(
        maybeTyped("array"),
        // Ajv skips `contains` and `uniqueItems` for a list that is shorter than `prefixItems`.
        fc.oneof(
          fc.constant({}),
          oneKeyword({ prefixItems: some(inner), contains: inner, uniqueItems: fc.boolean() }),
        ),
        fc.oneof(optional({ items: inner }), rarely(oneKeyword({ unevaluatedItems: inner }))),
        rarely(oneKeyword({ minItems: count, maxItems: count })),
      ),
      applicators: fc.oneof(
        oneKeyword({
          anyOf: members,
          oneOf: members,
          allOf: fc.oneof(some(inner), some(tie("object"))),
          not: inner,
        }),
        oneKeyword({ anyOf: members, oneOf: members }),
        merge(
          oneKeyword({ if: inner }),
          optional(Object.fromEntries(["then", "else"].map((name) => [name, inner]))),
        ),
      ),
      schema: fc.oneof(
        { maxDepth: 2, depthSize: "medium" },
        fc.oneof({ arbitrary: tie("leaf"), weight: 8 }, fc.boolean()),
        tie("object"),
        tie("array"),
        tie("applicators"),
        merge(
          fc.oneof(tie("object"), tie("object"), tie("leaf")),
          tie("applicators"),
          rarely(tie("applicators")),
        ),
      ),
    };
  });
  return { schema, value };
}

/** Whether `whole` has everything of `part`. Defaults may have been added. */
export const contains = (whole, part) =>
  typeof part === "object" && part !== null
    ? Object.keys(part).every((key) => contains(whole?.[key], part[key]))
    : whole === part;
