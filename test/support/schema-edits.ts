import {
  anyOf,
  boolean,
  closed,
  integer,
  list,
  map,
  member,
  nullable,
  number,
  object,
  oneOf,
  ref,
  string,
  tagged,
} from "./schema-builders.js";

type Types = Record<string, object>;

/** A name, the types before and after, and each change as `type path rule: breaks`. */
export type Edit = [name: string, before: Types, after: Types, ...changes: string[]];

export const order = (schema: object): Types => ({ Order: schema });
export const required = (note: object): Types => order(object({ note }, "note"));
export const optional = (note: object | false): Types => order(object({ note }));
const snake = (name: string) => ({ ...string, "x-snake-name": name });
const Card = member("card", { lastDigits: string }, "lastDigits");
const Cash = member("cash");
const Address = object({ postCode: string }, "postCode");
const tree = (self: object, label: object) => object({ label, children: list(self) }, "label");
const payments = { Card, Cash, Pay: tagged(ref("Card"), ref("Cash")) };
const trees = { A: tree(ref("A"), number), B: tree(ref("B"), integer) };
const taggedBy = (tag: string): Types => ({
  Order: { ...oneOf(ref("Card"), ref("Cash")), required: [tag] },
  Card: member("card", { kind: { const: 1 } }),
  Cash: member("cash", { kind: { const: 2 } }),
});

/** Edits of one thing, each of which gives one change. */
export const SINGLE_EDITS: Edit[] = [
  ["a new type", order(string), { ...order(string), Address }, "Address type-added:"],
  [
    "a type goes",
    { Sku: string, Address },
    { Sku: string },
    "Address type-removed: backward source",
  ],
  [
    "a type is inlined",
    { ...required(ref("Sku")), Sku: string },
    required(string),
    "Sku type-removed: source",
  ],
  [
    "a type is renamed",
    { ...required(ref("Address")), Address },
    { ...required(ref("Place")), Place: Address },
    "Place type-renamed: source",
  ],
  [
    "a type that nothing refers to is renamed",
    { Address },
    { Place: Address },
    "Place type-renamed: source",
  ],
  [
    "an inline object gets a file",
    required(Address),
    { ...required(ref("Address")), Address },
    "Address type-renamed: source",
  ],
  [
    "string to number",
    required(string),
    required(number),
    "Order note type-changed: backward forward source",
  ],
  [
    "list to map",
    required(list(string)),
    required(map(string)),
    "Order note type-changed: backward forward source",
  ],
  [
    "fields to a map",
    order(Address),
    order(map(integer)),
    "Order type-changed: backward forward source",
  ],
  [
    "other items",
    required(list(string)),
    required(list(boolean)),
    "Order note[] type-changed: backward forward source",
  ],
  [
    "other values",
    required(map(string)),
    required(map(boolean)),
    "Order note{} type-changed: backward forward source",
  ],
  [
    "string to string or list",
    required(string),
    required(anyOf(string, list(string))),
    "Order note type-widened: forward source",
  ],
  [
    "enum to string",
    required({ enum: ["a", "b"] }),
    required(string),
    "Order note type-widened: forward source",
  ],
  ["string to any", required(string), required({}), "Order note type-widened: forward source"],
  [
    "string to enum",
    required(string),
    required({ enum: ["a", "b"] }),
    "Order note type-narrowed: backward source",
  ],
  ["any to string", required({}), required(string), "Order note type-narrowed: backward source"],
  [
    "opaque to fields",
    order({ type: "object" }),
    order(Address),
    "Order type-narrowed: backward source",
  ],
  [
    "fields to opaque",
    order(Address),
    order({ type: "object", "x-opaque": true }),
    "Order fields-made-opaque: backward forward source",
  ],

  ["a new optional field", order(object()), optional(string), "Order note field-added:"],
  [
    "a new defaulted field",
    order(object()),
    optional({ ...string, default: "" }),
    "Order note field-added:",
  ],
  [
    "a new field of a closed object",
    order(closed(object())),
    order(closed(object({ note: string }))),
    "Order note field-added: forward",
  ],
  [
    "a new required field",
    order(object()),
    required(string),
    "Order note required-field-added: backward source",
  ],
  ["an optional field goes", optional(string), order(object()), "Order note field-removed: source"],
  [
    "a required field goes",
    required(string),
    order(object()),
    "Order note field-removed: forward source",
  ],
  [
    "a field of a closed object goes",
    order(closed(object({ note: string }))),
    order(closed(object())),
    "Order note field-removed: backward source",
  ],
  [
    "a field keeps only its snake name",
    required(snake("remark")),
    order(object({ memo: snake("remark") }, "memo")),
    "Order memo field-renamed: backward forward source",
  ],
  [
    "an optional field's snake name",
    optional(snake("a")),
    optional(snake("b")),
    "Order note snake-name-changed: backward forward source",
  ],
  [
    "a required field's snake name",
    required(snake("a")),
    required(snake("b")),
    "Order note snake-name-changed: backward forward source",
  ],
  [
    "a second spelling",
    required(string),
    required(snake("b")),
    "Order note snake-name-changed: forward source",
  ],
  [
    "a second spelling goes",
    required(snake("b")),
    required(string),
    "Order note snake-name-changed: backward source",
  ],
  [
    "optional to required",
    optional(string),
    required(string),
    "Order note field-made-required: backward source",
  ],
  [
    "defaulted to required",
    optional({ ...string, default: "" }),
    required(string),
    "Order note field-made-required: backward source",
  ],
  [
    "required to optional",
    required(string),
    optional(string),
    "Order note field-made-optional: forward source",
  ],
  [
    "required to defaulted",
    required(string),
    optional({ ...string, default: "" }),
    "Order note field-made-defaulted: forward",
  ],
  [
    "a default comes",
    optional(string),
    optional({ ...string, default: "" }),
    "Order note default-added: backward",
  ],
  [
    "a default goes",
    optional({ ...string, default: "" }),
    optional(string),
    "Order note default-removed: backward source",
  ],
  [
    "another default",
    optional({ ...integer, default: 1 }),
    optional({ ...integer, default: 2 }),
    "Order note default-changed: backward",
  ],
  [
    "another default behind a $ref",
    { ...optional(ref("Size")), Size: { ...integer, default: 1 } },
    { ...optional(ref("Size")), Size: { ...integer, default: 2 } },
    "Order note default-changed: backward",
  ],
  [
    "a new field inside a default",
    optional({ ...object(), default: {} }),
    optional({ ...object({ a: { ...integer, default: 1 } }), default: {} }),
    "OrderNote a field-added:",
  ],

  [
    "required gains null",
    required(string),
    required(nullable(string)),
    "Order note null-allowed: forward source",
  ],
  [
    "required loses null",
    required(nullable(string)),
    required(string),
    "Order note null-refused: backward source",
  ],
  [
    "optional gains null",
    optional(string),
    optional(nullable(string)),
    "Order note null-read-as-value: backward source",
  ],
  [
    "optional loses null",
    optional(nullable(string)),
    optional(string),
    "Order note null-read-as-absent: backward source",
  ],

  [
    "a new enum value",
    required({ enum: ["a"] }),
    required({ enum: ["a", "b"] }),
    "Order note enum-value-added: forward",
  ],
  [
    "a new enum value of another type",
    required({ const: "a" }),
    required({ enum: ["a", 1] }),
    "Order note enum-value-added: forward",
  ],
  [
    "true to boolean",
    required({ const: true }),
    required(boolean),
    "Order note enum-value-added: forward",
  ],
  [
    "an enum value goes",
    required({ enum: ["a", "b"] }),
    required({ const: "a" }),
    "Order note enum-value-removed: backward source",
  ],
  [
    "a new member",
    { Order: tagged(ref("Card")), Card, Cash },
    { Order: tagged(ref("Card"), ref("Cash")), Card, Cash },
    "Order union-member-added: forward",
  ],
  [
    "a member goes",
    { Order: tagged(ref("Card"), ref("Cash")), Card, Cash },
    { Order: tagged(ref("Card")), Card, Cash },
    "Order union-member-removed: backward source",
  ],
  [
    "a new JSON type in a union",
    required(anyOf(string, number)),
    required(anyOf(string, number, boolean)),
    "Order note union-member-added: forward",
  ],
  [
    "a JSON type leaves a union",
    required(anyOf(string, number)),
    required(string),
    "Order note union-member-removed: backward source",
  ],
  [
    "another tag",
    taggedBy("type"),
    taggedBy("kind"),
    "Order union-tag-changed: backward forward source",
  ],

  ...bounds(number, "minimum", 0, 1),
  ...bounds(number, "maximum", 1, 0),
  ...bounds(number, "exclusiveMinimum", 0, 1),
  ...bounds(integer, "exclusiveMaximum", 1, 0),
  ...bounds(string, "minLength", 1, 2),
  ...bounds(string, "maxLength", 2, 1),
  ...bounds(list(string), "minItems", 1, 2),
  ...bounds(list(string), "maxItems", 2, 1),
  [
    "a bound becomes exclusive",
    order({ ...number, minimum: 0 }),
    order({ ...number, exclusiveMinimum: 0 }),
    "Order bound-tightened: backward",
  ],
  [
    "number to integer",
    required(number),
    required(integer),
    "Order note number-made-integer: backward",
  ],
  [
    "integer to number",
    required(integer),
    required(number),
    "Order note integer-made-number: forward",
  ],
  [
    "a pattern comes",
    order(string),
    order({ ...string, pattern: "^a" }),
    "Order pattern-added: backward",
  ],
  [
    "a pattern goes",
    order({ ...string, pattern: "^a" }),
    order(string),
    "Order pattern-removed: forward",
  ],
  [
    "another pattern",
    order({ ...string, pattern: "^a" }),
    order({ ...string, pattern: "^b" }),
    "Order pattern-changed: backward forward",
  ],

  ["opening", order(closed(Address)), order(Address), "Order object-opened:"],
  [
    "a map becomes opaque",
    required(map(string)),
    required({ ...map(string), "x-opaque": true }),
    "Order note opaque-changed:",
  ],
  [
    "a new secret",
    required(string),
    required({ ...string, writeOnly: true }),
    "Order note secret-changed:",
  ],
  [
    "a deprecated field",
    required(string),
    required({ ...string, deprecated: true }),
    "Order note deprecation-changed:",
  ],
  [
    "a deprecated type",
    order(string),
    order({ ...string, deprecated: true }),
    "Order deprecation-changed:",
  ],

  [
    "behind a $ref",
    { ...required(ref("Address")), Address },
    { ...required(ref("Address")), Address: object({ postCode: integer }, "postCode") },
    "Address postCode type-changed: backward forward source",
  ],
  [
    "in a recursive type",
    order(tree({ $ref: "#" }, number)),
    order(tree({ $ref: "#" }, integer)),
    "Order label number-made-integer: backward",
  ],
];

/** Edits that give several changes, or none. */
export const COMPOUND_EDITS: Edit[] = [
  [
    "wording",
    required({ ...string, description: "a" }),
    required({ ...string, description: "b", examples: ["x"] }),
  ],
  [
    "the order of things",
    order(object({ a: { enum: [1, 2] }, b: anyOf(string, number) })),
    order(object({ b: anyOf(number, string), a: { enum: [2, 1] } })),
  ],
  ["another way to write null", required(nullable(string)), required({ type: ["string", "null"] })],
  [
    "the same integers",
    order({ ...integer, exclusiveMinimum: 0 }),
    order({ ...integer, minimum: 1 }),
  ],
  ["a bound that bounds nothing", order(string), order({ ...string, minLength: 0 })],
  ["a snake name that the rule gives anyway", required(string), required(snake("note"))],
  [
    "a default written out",
    optional({ ...object({ a: { ...integer, default: 1 } }), default: {} }),
    optional({ ...object({ a: { ...integer, default: 1 } }), default: { a: 1 } }),
  ],
  [
    "fields move to a base",
    { ...order(Address), Address },
    { Order: { allOf: [ref("Address"), object()] }, Address },
  ],
  [
    "a field is renamed outright",
    required(string),
    order(object({ memo: string }, "memo")),
    "Order note field-removed: forward source",
    "Order memo required-field-added: backward source",
    "Order memo field-probably-renamed: backward",
  ],
  [
    "a new field takes an old key",
    optional(snake("memo")),
    order(object({ note: string, memo: integer })),
    "Order note snake-name-changed: backward source",
    "Order note key-reassigned: backward forward",
    "Order memo field-added:",
  ],
  [
    "an enum becomes a string too short for it",
    required({ enum: ["a", "bb"] }),
    required({ ...string, maxLength: 1 }),
    "Order note type-widened: forward source",
    "Order note enum-value-removed: backward source",
  ],
  [
    "an optional inline object goes",
    optional(Address),
    order(object()),
    "Order note field-removed: source",
    "OrderNote type-removed: source",
  ],
  [
    "a type is renamed and edited",
    { ...required(ref("Tree")), Tree: tree(ref("Tree"), number) },
    { ...required(ref("Node")), Node: tree(ref("Node"), integer) },
    "Node type-renamed: source",
    "Node label number-made-integer: backward",
  ],
  [
    "a $ref leads to another recursive type",
    { ...required(ref("A")), ...trees },
    { ...required(ref("B")), ...trees },
    "Order note.label number-made-integer: backward",
  ],
  [
    "an object joins a union, where its tag is required",
    { ...required(ref("Card")), ...payments },
    { ...required(ref("Pay")), ...payments },
    "Order note.type field-made-required: backward source",
    "Order note type-widened: forward source",
  ],
  [
    "a union gives way to one member",
    { ...required(ref("Pay")), ...payments },
    { ...required(ref("Card")), ...payments },
    "Order note.type field-made-defaulted: forward",
    "Order note union-member-removed: backward source",
  ],
  [
    "a tag selects another type",
    { Order: tagged(ref("Card"), ref("Cash")), Card, Cash, Chip: member("card") },
    { Order: tagged(ref("Chip"), ref("Cash")), Card, Cash, Chip: member("card") },
    'Order ("card").lastDigits field-removed: forward source',
  ],
  [
    "an inline member goes in front of the others",
    order(tagged(member("card", { billing: Address }), Cash)),
    order(
      tagged(member("gift", { billing: object() }), member("card", { billing: Address }), Cash),
    ),
    "Order union-member-added: forward",
    "OrderGift type-added:",
    "OrderGiftBilling type-added:",
  ],
  [
    "members move to a nested union",
    { Order: tagged(ref("Card"), ref("Cash"), member("gift")), Card, Cash },
    {
      Order: tagged(ref("Pay"), member("gift")),
      Pay: tagged(ref("Card"), ref("Cash")),
      Card,
      Cash,
    },
    "Pay type-added:",
  ],
];

function bounds(schema: object, keyword: string, loose: number, tight: number): Edit[] {
  const at = (bound: number): Types => order({ ...schema, [keyword]: bound });
  return [
    [`${keyword} comes`, order(schema), at(loose), "Order bound-tightened: backward"],
    [`${keyword} tightens`, at(loose), at(tight), "Order bound-tightened: backward"],
    [`${keyword} loosens`, at(tight), at(loose), "Order bound-loosened: forward"],
    [`${keyword} goes`, at(loose), order(schema), "Order bound-loosened: forward"],
  ];
}
