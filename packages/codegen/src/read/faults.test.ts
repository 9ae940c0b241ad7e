import { describe, expect, it } from "vitest";
import { modelOf } from "../../../../test/support/generated-project.js";
import {
  anyOf,
  closed,
  filesOf,
  integer,
  list,
  map,
  member,
  nullable,
  object,
  oneOf,
  ref,
  string,
} from "../../../../test/support/schema-builders.js";
import { SchemaErrors } from "./schema-error.js";

const FILE = "shop/Order.schema.json";

function faultsOf(files) {
  try {
    modelOf(files);
  } catch (error) {
    if (!(error instanceof SchemaErrors)) throw error;
    return error.message.split("\n");
  }
  return [];
}

/** Each case is what is wrong, the schema or text of `Order`, the pointer and part of the cause. */
function refuses(title, cases) {
  describe(title, () => {
    it.each(cases)("%s", (_name, schema, pointer, cause) => {
      const faults = faultsOf({
        ...filesOf({ Card: member("card"), Cash: member("cash"), Cards: list(ref("Card")) }),
        [FILE]: typeof schema === "string" ? schema : { title: "Order", ...schema },
      });
      expect(faults.map((fault) => fault.split(": ")[0])).toEqual([`${FILE}#${pointer}`]);
      expect(faults[0]).toContain(cause);
    });
  });
}

const note = (schema) => object({ note: schema });
const payment = oneOf(ref("Card"), ref("Cash"));

refuses("bad JSON", [
  ["an empty file", "", "", "invalid JSON at line 1, column 1: value expected"],
  ["a trailing comma", '{"properties": {\n"a": {},\n}}', "/properties", "line 3, column 1"],
  ["a missing comma", '{"title": "Order"\n "type": "object"}', "/type", "comma expected"],
  ["a comment", '// note\n{"title": "Order"}', "", "invalid comment token"],
  ["a repeated key", '{"title": "Order",\n"title": "Order"}', "/title", "repeated on line 2"],
  ["a list", "[]", "", "expected a schema"],
]);

refuses("a dangling $ref", [
  ["to a file", note(ref("Nope")), "/properties/note/$ref", "no file shop/Nope.schema.json"],
  ["to a definition", note({ $ref: "#/$defs/a" }), "/properties/note/$ref", "nothing at /$defs/a"],
  ["to an inherited key", { $ref: "#/constructor" }, "/$ref", "nothing at /constructor"],
  ["to an anchor", { $ref: "#a" }, "/$ref", "must be a JSON pointer"],
  ["to a URL", ref("https://example.com/A"), "/$ref", "never fetched"],
  ["to other JSON", { $ref: "card.json" }, "/$ref", "only files named <Type>.schema.json"],
  ["into Turnwire", ref("turnwire/schemas/chat/Nope"), "/$ref", "no installed turnwire package"],
  ["to itself", { $ref: "#" }, "/$ref", "circle"],
  ["under an odd key", object({ "a/b~": ref("Nope") }), "/properties/a~1b~0/$ref", "nowhere"],
]);

refuses(
  "an unmodelled keyword",
  [
    "not",
    "if",
    "format",
    "multipleOf",
    "uniqueItems",
    "prefixItems",
    "patternProperties",
    "nullable",
    "readOnly",
    "x-other",
    "requird",
  ].map((keyword) => [
    keyword,
    note(list({ ...string, [keyword]: true })),
    `/properties/note/items/${keyword}`,
    `does not model the keyword "${keyword}"`,
  ]),
);

refuses("a keyword out of place", [
  ["for another type", { ...string, minimum: 1 }, "/minimum", 'needs "type": "number"'],
  ["beside a $ref", { ...ref("Cards"), minItems: 1 }, "/minItems", 'beside "$ref"'],
  ["beside an enum", { enum: ["a"], pattern: "a" }, "/pattern", 'beside "enum"'],
  ["on a union", { ...payment, properties: {} }, "/properties", 'through "allOf"'],
  ["a default on items", list({ ...string, default: "" }), "/items/default", "on a property"],
  [
    "the same under a key named properties",
    object({ properties: list({ ...string, default: "" }) }),
    "/properties/properties/items/default",
    "on a property",
  ],
  ["inner $defs", note({ $defs: {} }), "/properties/note/$defs", "top of the file"],
  [
    "a rule on a map's keys",
    { ...map(string), propertyNames: { pattern: "^a" } },
    "/propertyNames",
    "limit the keys",
  ],
  [
    "fields and a map at once",
    { ...note(string), ...map(string) },
    "/additionalProperties",
    "not both",
  ],
  [
    "fields in an opaque value",
    { ...note(string), "x-opaque": true },
    "/x-opaque",
    "no properties",
  ],
  [
    "the same behind a $ref",
    { ...map(ref("Cards")), "x-opaque": true },
    "/x-opaque",
    "no properties",
  ],
]);

refuses("a keyword with a bad value", [
  ["a type", { type: "str" }, "/type", 'got "str"'],
  ["no type", { type: [] }, "/type", "at least one type"],
  ["null items", list(null), "/items", "expected a schema"],
  ["a length", { ...string, minLength: -1 }, "/minLength", "0 or more"],
  ["crossed bounds", { ...integer, minimum: 2, maximum: 1 }, "/maximum", "no value fits"],
  ["a pattern", { ...string, pattern: "(" }, "/pattern", "Invalid regular expression"],
  ["an empty enum", { enum: [] }, "/enum", "at least one value"],
  ["an enum of another type", { ...string, enum: [1] }, "/enum", "1 is not of the type string"],
  ["a const outside its enum", { const: 1, enum: [2] }, "/enum", "no value fits"],
  ["an object const", { const: {} }, "/const", "only strings, numbers"],
  [
    "required as a flag",
    note({ ...object(), required: true }),
    "/properties/note/required",
    "a list",
  ],
  ["an undeclared required key", object({ a: string }, "a", "b"), "/required/1", "not a property"],
  ["an old draft", { $schema: "http://json-schema.org/draft-04/schema#" }, "/$schema", "2020-12"],
]);

refuses("a default or example that fails its own schema", [
  ["by type", note({ ...integer, default: "5" }), "/properties/note/default", "expected integer"],
  [
    "by bound",
    note({ ...integer, minimum: 1, default: 0 }),
    "/properties/note/default",
    "minimum 1",
  ],
  ["as null", note({ ...string, default: null }), "/properties/note/default", "expected string"],
  [
    "behind a $ref",
    note({ ...ref("Cards"), default: [{ type: "x" }] }),
    "/properties/note/default/0/type",
    '"card"',
  ],
  [
    "of a required key",
    object({ a: { ...string, default: 1 } }, "a"),
    "/properties/a/default",
    "string",
  ],
  ["without end", note({ $ref: "#", default: {} }), "/properties/note/default", "without end"],
  [
    "an example",
    { ...note(string), examples: [{}, { note: 1 }] },
    "/examples/1/note",
    "the example fails",
  ],
  [
    "a property's example",
    note({ ...string, examples: [1] }),
    "/properties/note/examples/0",
    "string",
  ],
  [
    "an example without its tag",
    { ...payment, examples: [{}] },
    "/examples/0",
    'key "type" is missing',
  ],
  [
    "an example with an unknown key",
    { ...closed(object()), examples: [{ a: 1 }] },
    "/examples/0/a",
    "not declared",
  ],
  [
    "an example with a key in snake_case",
    { ...object({ userId: string }), examples: [{ user_id: 1 }] },
    "/examples/0/user_id",
    'write this key as its schema does, "userId"',
  ],
]);

refuses("two keys with one snake name", [
  [
    "by the rule",
    object({ userId: string, userID: string }),
    "/properties/userID",
    '"userId" and "userID" would share the snake_case key "user_id"',
  ],
  ["as spelled", object({ userId: string, user_id: string }), "/properties/user_id", "would share"],
  [
    "as stated",
    object({ a: string, b: { ...string, "x-snake-name": "a" } }),
    "/properties/b",
    "would share",
  ],
  [
    "by inheritance",
    { allOf: [ref("Card")], ...object({ type: string }) },
    "/properties/type",
    "inherited",
  ],
  [
    "a key that is the prototype's",
    object({ a: { "x-snake-name": "__proto__" } }),
    "/properties/a",
    "__proto__",
  ],
]);

refuses("a choice that nothing decides", [
  ["objects without a tag", oneOf(note(string), note(integer)), "/oneOf", "needs a tag"],
  [
    "one member without it",
    note(anyOf(ref("Card"), object())),
    "/properties/note/anyOf",
    "needs a tag",
  ],
  ["the same beside null", anyOf(ref("Card"), object(), { type: "null" }), "/anyOf", "needs a tag"],
  ["an object and a map", anyOf(ref("Card"), map(string)), "", "needs a tag"],
  ["a repeated tag", oneOf(ref("Card"), member("card")), "/oneOf", 'same tag, "type": "card"'],
  ["two lists", anyOf(list(string), list(integer)), "", "JSON type array"],
  ["a oneOf whose options overlap", oneOf(string, { const: "a" }), "", "JSON type string"],
  [
    "an option outside the stated type",
    { ...string, ...nullable(string) },
    "/type",
    "another type",
  ],
  ["a union that holds itself", oneOf(ref("Card"), { $ref: "#" }), "", "one of its own options"],
  ["a union that requires more", { ...payment, required: ["id"] }, "/required", "only its tag"],
  [
    "another discriminator",
    { ...payment, discriminator: { propertyName: "kind" } },
    "/discriminator/propertyName",
    'make "type" the tag',
  ],
  [
    "a crossed mapping",
    { ...payment, discriminator: { propertyName: "type", mapping: { card: "Cash.schema.json" } } },
    "/discriminator/mapping/card",
    "not the member",
  ],
]);

refuses("a title that is not the file's name", [
  ["another", { title: "Purchase" }, "/title", `the file's name, "Order", but it is "Purchase"`],
  ["none", { title: undefined }, "/title", "there is none"],
]);

describe("faults between files", () => {
  it.each([
    [{ order: string }, "shop/order.schema.json#/title: a type's name is PascalCase"],
    [{ Tool: string, ToolInput: string }, "shop/ToolInput.schema.json#/title: ToolInput clashes"],
    [{ "a/b/C": string }, "a/b/C.schema.json#: a schema's path must be"],
    [{ "my shop/A": string }, 'my shop/A.schema.json#: the folder "my shop" names a family'],
    [
      { A: { $id: "urn:a" }, B: { $id: "urn:a" } },
      "shop/B.schema.json#/$id: shop/A.schema.json has",
    ],
    [
      { "a/A": list(ref("../b/B")), "b/B": list(ref("../a/A")) },
      "a/A.schema.json#: a refers to b/B",
    ],
  ])("%j", (types, start) => {
    expect(faultsOf(filesOf(types))[0].slice(0, start.length)).toBe(start);
  });

  it("reports every faulty file and property in one run, each once", () => {
    const A = object({ a: { format: "uri" }, b: ref("Nope") });
    const faults = faultsOf(filesOf({ A, B: { allOf: [ref("A"), object()] }, C: { not: {} } }));
    expect(faults.map((fault) => fault.split(": ")[0])).toEqual([
      "shop/A.schema.json#/properties/a/format",
      "shop/A.schema.json#/properties/b/$ref",
      "shop/C.schema.json#/not",
    ]);
  });

  it("keeps a fault on one line, whatever its key holds", () => {
    expect(faultsOf(filesOf({ A: object({ "a\n\u001b": { not: {} } }) }))).toEqual([
      expect.stringContaining(String.raw`#/properties/a\u000a\u001b/not`),
    ]);
  });
});
