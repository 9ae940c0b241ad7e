import { describe, expect, it } from "vitest";
import { modelOf } from "#support/generated-project";
import {
  closed,
  filesOf,
  integer,
  list,
  map,
  member,
  object,
  oneOf,
  ref,
  string,
} from "#support/schema-builders";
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
  ["to an anchor", { $ref: "#a" }, "/$ref", 'no anchor "a"'],
  ["to a URL", ref("https://example.com/A"), "/$ref", "never fetched"],
  ["to other JSON", { $ref: "card.json" }, "/$ref", "only files named <Type>.schema.json"],
  ["into Turnwire", ref("turnwire/schemas/chat/Nope"), "/$ref", "no installed turnwire package"],
  ["to itself", { $ref: "#" }, "/$ref", "back to itself"],
  ["under an odd key", object({ "a/b~": ref("Nope") }), "/properties/a~1b~0/$ref", "nowhere"],
]);

refuses("what the generator does not support", [
  ["$dynamicRef", note({ $dynamicRef: "#a" }), "/properties/note/$dynamicRef", "not supported"],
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
  [
    "a union that holds itself",
    oneOf(ref("Card"), { $ref: "#" }),
    "/oneOf/1/$ref",
    "back to itself",
  ],
  ["a condition that holds itself", { not: { $ref: "#" } }, "/not/$ref", "back to itself"],
  ["deep nesting", `${'{"not":'.repeat(5000)}{}${"}".repeat(5000)}`, "", "limit of 200 levels"],
]);

refuses("a keyword with a bad value", [
  ["a type", { type: "str" }, "/type", 'got "str"'],
  ["no type", { type: [] }, "/type", "one or more of"],
  ["null items", list(null), "/items", "expected a schema"],
  ["a length", { ...string, minLength: -1 }, "/minLength", "0 or more"],
  ["a pattern", { ...string, pattern: "(" }, "/pattern", "Invalid regular expression"],
  [
    "required as a flag",
    note({ ...object(), required: true }),
    "/properties/note/required",
    "a list",
  ],
]);

refuses("a default or example that fails its own schema", [
  ["by type", note({ ...integer, default: "5" }), "/properties/note/default", "must be integer"],
  [
    "by bound",
    note({ ...integer, minimum: 1, default: 0 }),
    "/properties/note/default",
    "must be >= 1",
  ],
  ["as null", note({ ...string, default: null }), "/properties/note/default", "must be string"],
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
  ["without end", note({ $ref: "#", default: {} }), "/properties/note/default", "never ends"],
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
    { ...payment, required: ["type"], examples: [{}] },
    "/examples/0",
    "required property 'type'",
  ],
  [
    "an example with an unknown key",
    { ...closed(object()), examples: [{ a: 1 }] },
    "/examples/0",
    'additional properties ("a")',
  ],
  [
    "an example with a key in snake_case",
    { ...object({ userId: string }), examples: [{ user_id: 1 }] },
    "/examples/0/user_id",
    "write this key as its schema does",
  ],
]);

refuses("two keys with one snake name", [
  [
    "as stated",
    object({ a: string, b: { ...string, "x-snake-name": "a" } }),
    "/properties/b",
    "would share",
  ],
  [
    "as a former name",
    object({ a: string, b: { ...string, "x-former-names": ["a"] } }),
    "/properties/b",
    "would share",
  ],
  [
    "a key that is the prototype's",
    object({ a: { "x-snake-name": "__proto__" } }),
    "/properties/a",
    "__proto__",
  ],
]);

describe("faults between files", () => {
  it.each([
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

  it("reports the faults of every kind and file in one run, each once", () => {
    const A = object({ a: { minimum: "1" }, b: ref("Nope"), c: { ...string, default: 1 } });
    const files = {
      ...filesOf({ A, B: { allOf: [ref("A"), object()] } }),
      "shop/C.schema.json": "{",
    };
    expect(
      faultsOf(files)
        .map((fault) => fault.split(": ")[0])
        .sort(),
    ).toEqual([
      "shop/A.schema.json#/properties/a/minimum",
      "shop/A.schema.json#/properties/b/$ref",
      "shop/A.schema.json#/properties/c/default",
      "shop/C.schema.json#",
    ]);
  });

  it("keeps a fault on one line, whatever its key holds", () => {
    expect(faultsOf(filesOf({ A: object({ "a\n\u001b": { type: 1 } }) }))).toEqual([
      expect.stringContaining(String.raw`#/properties/a\u000a\u001b/type`),
    ]);
  });
});

describe("a warning", () => {
  it.each([
    [
      { ...object(), requird: ["a"] },
      '#/requird: this unknown keyword is ignored; did you mean "required"?',
    ],
    [{ ...integer, minimum: 2, maximum: 1 }, "#/maximum: no value fits"],
    [{ ...string, description: 5 }, "#/description: expected a string, got 5; it is ignored"],
    [{ title: "Purchase" }, "#/title: the file's name makes this type Order"],
    [object({ user_id: string }), "pass --source-case snake"],
    ['{ "const": 9007199254740993 }', "#/const: JavaScript cannot hold 9007199254740993"],
  ])("is given for %j, and --strict makes it an error", (schema, text) => {
    const [files, warnings] = [{ [FILE]: schema }, []];
    modelOf(files, { onWarning: ({ message }) => warnings.push(message) });
    expect(warnings).toEqual([expect.stringContaining(text)]);
    expect(() => modelOf(files, { strict: true })).toThrow(text);
  });

  it("says where two long integers round to the same number", () => {
    const warnings = [];
    const files = { [FILE]: '{ "minimum": 9007199254740995, "maximum": 9007199254740997 }' };
    modelOf(files, { onWarning: ({ message }) => warnings.push(message) });
    expect(warnings[1]).toContain(
      "#/maximum: 9007199254740997 and 9007199254740995 are one number",
    );
  });

  it("is not given for what constrains nothing", () => {
    const schema = {
      ...string,
      readOnly: true,
      example: 1,
      "x-nullable": true,
      tsType: "",
      markdownDescription: "",
      format: "mine",
    };
    expect(modelOf(filesOf({ Order: note(schema) }), { strict: true }).families).toHaveLength(1);
  });
});
