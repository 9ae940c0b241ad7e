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
  tuple,
} from "./schema-builders.js";
import { type Edit, optional, order, required } from "./schema-edits.js";

const formerly = (schema: object, ...names: string[]) => ({ ...schema, "x-former-names": names });
const format = (name: string) => ({ ...string, format: name });
const openEnum = (...values: string[]) => anyOf({ enum: values }, string);
const withRest = (properties: object, rest: object) => ({
  ...object(properties),
  additionalProperties: rest,
});
const withPatterns = (patternProperties: object) => ({
  ...object({ id: integer }),
  patternProperties,
});
const checked = (check: object) =>
  order({ ...object({ id: integer, note: string, tag: string }), ...check });
const part = (tag: string, key: string) =>
  object({ type: { const: tag }, [key]: string }, "type", key);
const [Text, Image, Unknown] = [
  part("text", "text"),
  part("image", "url"),
  object({ type: string }, "type"),
];
const [ById, ByName] = [object({ id: integer }, "id"), object({ name: string }, "name")];
const [Cat, Dog] = [
  member("cat", { lives: integer }, "lives"),
  member("dog", { breed: string }, "breed"),
];
const sized = (size: number) => object({ id: integer, size: { ...integer, default: size } }, "id");
const flag = { ...boolean, default: false };
const renamedTag = (tag: string) => object({ kind: formerly({ const: tag }, "type") }, "kind");

/** Edits of renamed keys, tuples, untagged and open unions, extra keys and checks. */
export const SHAPE_EDITS: Edit[] = [
  [
    "a rename that lists the former name",
    order(object({ isPaid: flag })),
    order(object({ paid: formerly(flag, "isPaid") })),
    "Order paid field-renamed: forward source",
  ],
  [
    "the same, of a required key",
    required(string),
    order(object({ memo: formerly(string, "note") }, "memo")),
    "Order memo field-renamed: forward source",
  ],
  [
    "a field goes, and one of another shape comes",
    optional(string),
    order(object({ count: integer })),
    "Order note field-removed: source",
    "Order count field-added:",
  ],
  [
    "a former name that covers one spelling",
    optional({ ...string, "x-snake-name": "remark" }),
    order(object({ memo: formerly(string, "note") })),
    "Order memo field-renamed: backward forward source",
  ],
  [
    "a rename that changes the shape",
    required(string),
    order(object({ memo: formerly(integer, "note") }, "memo")),
    "Order memo field-renamed: forward source",
    "Order memo type-changed: backward forward source",
  ],
  [
    "a rename inside a default",
    optional({ ...object({ a: integer }), default: { a: 1 } }),
    optional({ ...object({ b: formerly(integer, "a") }), default: { b: 1 } }),
    "OrderNote b field-renamed: forward source",
  ],
  [
    "a rename of a tag",
    order(
      oneOf(object({ type: { const: "a" } }, "type"), object({ type: { const: "b" } }, "type")),
    ),
    order(oneOf(renamedTag("a"), renamedTag("b"))),
    "Order kind field-renamed: forward source",
    "OrderA kind field-renamed: forward source",
    "OrderB kind field-renamed: forward source",
  ],
  [
    "a former name comes",
    optional(string),
    optional(formerly(string, "remark")),
    "Order note former-name-added:",
  ],

  [
    "a tuple's item",
    order(tuple([string, number])),
    order(tuple([string, integer])),
    "Order [1] number-made-integer: backward",
  ],
  [
    "a longer tuple",
    order(tuple([string])),
    order(tuple([string, string])),
    "Order tuple-changed: source",
    "Order bound-tightened: backward",
    "Order bound-loosened: forward",
  ],
  [
    "a tuple gains an optional item",
    order(tuple([string])),
    order({ ...tuple([string, string]), minItems: 1 }),
    "Order tuple-changed: source",
    "Order bound-loosened: forward",
  ],
  [
    "a tuple's further items",
    order(tuple([string], integer)),
    order(tuple([string], number)),
    "Order [] integer-made-number: forward",
  ],
  [
    "a tuple becomes a list",
    order(tuple([integer, integer])),
    order(list(integer)),
    "Order tuple-changed: source",
    "Order bound-loosened: forward",
    "Order bound-loosened: forward",
  ],
  [
    "another way to end a tuple",
    order(tuple([string])),
    order({ ...tuple([string], {}), maxItems: 1 }),
  ],

  [
    "an open enum lists more",
    required(openEnum("a")),
    required(openEnum("a", "b")),
    "Order note known-value-added:",
  ],
  [
    "an open enum lists less",
    required(openEnum("a", "b")),
    required(openEnum("a")),
    "Order note known-value-removed:",
  ],
  [
    "an enum opens",
    required({ enum: ["a"] }),
    required(openEnum("a")),
    "Order note type-widened: forward source",
  ],
  [
    "an untagged union grows",
    order(anyOf(ById, ByName)),
    order(anyOf(ById, ByName, Text)),
    "Order union-member-added: forward",
    "OrderOption3 type-added:",
  ],
  [
    "an untagged union grows at the front",
    order(oneOf(ById, ByName)),
    order(oneOf(Text, ById, ByName)),
    "Order union-member-added: forward",
    "OrderOption1 type-added:",
    "OrderOption2 type-renamed: source",
    "OrderOption3 type-renamed: source",
  ],
  [
    "an untagged union shrinks",
    order(anyOf(list(string), list(integer))),
    order(list(string)),
    "Order union-member-removed: backward source",
  ],
  [
    "a member of an untagged union",
    order(anyOf(list(string), list(number))),
    order(anyOf(list(string), list(integer))),
    "Order (list of integer)[] number-made-integer: backward",
  ],
  [
    "lists that share only the empty list",
    order(oneOf(list(string), list(number))),
    order(oneOf(list(string), list(integer))),
    "Order (list of integer)[] number-made-integer: backward",
  ],
  [
    "members that never overlap change places",
    { Order: anyOf(ref("A"), ref("B")), A: sized(1), B: ByName },
    { Order: anyOf(ref("B"), ref("A")), A: sized(1), B: ByName },
  ],
  [
    "an open union grows",
    { Order: anyOf(ref("Text"), ref("Unknown")), Text, Image, Unknown },
    { Order: anyOf(ref("Text"), ref("Image"), ref("Unknown")), Text, Image, Unknown },
    "Order known-member-added:",
  ],
  [
    "an open union shrinks",
    { Order: anyOf(ref("Text"), ref("Image"), ref("Unknown")), Text, Image, Unknown },
    { Order: anyOf(ref("Text"), ref("Unknown")), Text, Image, Unknown },
    "Order known-member-removed: source",
  ],
  [
    "a tagged union opens",
    { Order: oneOf(ref("Text"), ref("Image")), Text, Image, Unknown },
    { Order: anyOf(ref("Text"), ref("Image"), ref("Unknown")), Text, Image, Unknown },
    "Order union-member-added: forward",
  ],
  [
    "anyOf becomes oneOf",
    order(anyOf(integer, { ...number, minimum: 0 })),
    order(oneOf(integer, { ...number, minimum: 0 })),
    "Order union-overlap-added: backward",
  ],
  [
    "oneOf becomes anyOf",
    order(oneOf(integer, { ...number, minimum: 0 })),
    order(anyOf(integer, { ...number, minimum: 0 })),
    "Order union-overlap-removed: forward",
  ],
  [
    "a member of a oneOf widens into another",
    { Order: oneOf(ref("A"), ref("B")), A: ById, B: ByName },
    { Order: oneOf(ref("A"), ref("B")), A: object({ id: integer }), B: ByName },
    "A id field-made-optional: forward source",
    "Order union-overlap-added: backward",
  ],
  [
    "members that overlap change places",
    { Order: anyOf(ref("A"), ref("B")), A: sized(1), B: sized(2) },
    { Order: anyOf(ref("B"), ref("A")), A: sized(1), B: sized(2) },
    "Order union-order-changed: backward",
  ],
  [
    "a union whose tag is optional grows",
    { Order: oneOf(ref("Cat"), ref("Dog")), Cat, Dog },
    { Order: oneOf(ref("Cat"), ref("Dog"), member("fish", { fins: integer }, "fins")), Cat, Dog },
    "Order union-member-added: forward",
    "OrderFish type-added:",
  ],
  [
    "the same, by a member that fits any object",
    { Order: oneOf(ref("Cat"), ref("Dog")), Cat, Dog },
    { Order: oneOf(ref("Cat"), ref("Dog"), member("fish")), Cat, Dog },
    "Order union-member-added: forward",
    "Order union-overlap-added: backward",
    "OrderFish type-added:",
  ],
  [
    "members that may overlap gain the same field",
    order(oneOf(member("a", { id: integer }), member("b", { id: string }))),
    order(
      oneOf(member("a", { id: integer, note: string }), member("b", { id: string, note: string })),
    ),
    "OrderA note field-added:",
    "OrderB note field-added:",
  ],
  [
    "they gain a field that alone tells them apart",
    order(oneOf(member("a", { id: integer }), member("b", { id: string }))),
    order(
      oneOf(member("a", { id: integer, note: string }), member("b", { id: string, note: integer })),
    ),
    "Order union-overlap-removed: forward",
    "OrderA note field-added:",
    "OrderB note field-added:",
  ],
  [
    "a union requires its tag",
    { Order: oneOf(ref("Cat"), ref("Dog")), Cat, Dog },
    { Order: tagged(ref("Cat"), ref("Dog")), Cat, Dog },
    'Order ("cat").type field-made-required: backward source',
    'Order ("dog").type field-made-required: backward source',
  ],
  [
    "a value that was never allowed",
    optional(false),
    optional(string),
    "Order note type-widened: forward source",
  ],

  [
    "the shape of extra keys",
    order(withRest({ id: integer }, number)),
    order(withRest({ id: integer }, integer)),
    "Order {} number-made-integer: backward",
  ],
  [
    "extra keys are allowed",
    order(closed(ById)),
    order({ ...ById, additionalProperties: string }),
    "Order extra-keys-allowed: forward",
  ],
  [
    "extra keys are refused",
    order({ ...ById, additionalProperties: string }),
    order(closed(ById)),
    "Order extra-keys-refused: backward source",
  ],
  [
    "an extra key becomes a field",
    order(withRest({ id: integer }, string)),
    order(withRest({ id: integer, note: integer }, string)),
    "Order note extra-key-declared: backward forward",
    "Order note field-added:",
  ],
  [
    "a map gets a field of its own shape",
    order(map(nullable(string))),
    order(withRest({ note: nullable(string) }, nullable(string))),
    "Order note extra-key-declared:",
    "Order note field-added:",
  ],
  [
    "a field becomes an extra key",
    order(withRest({ id: integer, note: integer }, string)),
    order(withRest({ id: integer }, string)),
    "Order note field-made-extra-key: backward forward",
    "Order note field-removed: source",
  ],
  [
    "the shape under a key pattern",
    order(withPatterns({ "^x-": integer })),
    order(withPatterns({ "^x-": number })),
    'Order {"^x-"} integer-made-number: forward',
  ],
  [
    "a closed object gains a key pattern",
    order(closed(withPatterns({ "^x-": integer }))),
    order(closed(withPatterns({ "^x-": integer, "^y-": string }))),
    'Order {"^y-"} key-pattern-added: forward',
  ],
  [
    "a closed object loses one",
    order(closed(withPatterns({ "^x-": integer }))),
    order(closed(withPatterns({}))),
    'Order {"^x-"} key-pattern-removed: backward source',
  ],

  [
    "allOf narrows a field",
    { Order: { allOf: [ref("Base"), object({ note: string })] }, Base: ById },
    { Order: { allOf: [ref("Base"), object({ note: string, id: { minimum: 1 } })] }, Base: ById },
    "Order id bound-tightened: backward",
  ],
  ["a format comes", order(string), order(format("uuid")), "Order format-added: backward"],
  ["a format goes", order(format("uuid")), order(string), "Order format-removed: forward"],
  [
    "another format",
    order(format("uuid")),
    order(format("date")),
    "Order format-changed: backward forward",
  ],
  ["a format that is not checked", order(format("sku")), order(format("password"))],
  [
    "an enum becomes a format",
    order({ enum: ["2026-02-28", "a"] }),
    order(format("date")),
    "Order type-widened: forward source",
    "Order enum-value-removed: backward source",
  ],
  [
    "a finer multipleOf",
    order({ ...number, multipleOf: 2 }),
    order({ ...number, multipleOf: 1 }),
    "Order bound-loosened: forward",
  ],
  ["a multipleOf that all integers meet", order(integer), order({ ...integer, multipleOf: 0.5 })],
  [
    "unique items",
    order(list(boolean)),
    order({ ...list(boolean), uniqueItems: true }),
    "Order check-added: backward",
  ],
  [
    "fewer keys",
    checked({ maxProperties: 2 }),
    checked({ maxProperties: 1 }),
    "Order bound-tightened: backward",
  ],
  [
    "a map with a check on its keys gets a field",
    order({ type: "object", propertyNames: { maxLength: 6 } }),
    order({ ...object({ itemId: integer, note: integer }), propertyNames: { maxLength: 6 } }),
    "Order type-narrowed: backward forward source",
  ],
  [
    "a key that a check refuses becomes a field, for which Python writes null",
    checked({ propertyNames: { not: { const: "memo" } } }),
    checked({
      propertyNames: { not: { const: "memo" } },
      properties: { id: integer, note: string, tag: string, memo: string },
    }),
    "Order memo field-added: forward",
  ],
  [
    "a check goes",
    order({ ...list(integer), contains: { const: 1 } }),
    order(list(integer)),
    "Order check-removed: forward",
  ],
  [
    "another check",
    order({ ...list(integer), contains: { const: 1 } }),
    order({ ...list(integer), contains: { const: 2 } }),
    "Order check-changed: backward forward",
  ],
  [
    "one more refused value",
    order({ ...string, not: { enum: ["a"] } }),
    order({ ...string, not: { enum: ["b", "a"] } }),
    "Order check-added: backward",
  ],
  [
    "one dependency fewer",
    checked({ dependentRequired: { id: ["note", "tag"] } }),
    checked({ dependentRequired: { id: ["tag"] } }),
    "Order check-removed: forward",
  ],
  [
    "a check in another order",
    checked({ not: { required: ["id", "tag"], minProperties: 1 } }),
    checked({ not: { minProperties: 1, required: ["tag", "id"] } }),
  ],
  [
    "a checked value gains null",
    required({ ...string, not: { const: "a" } }),
    required({ type: ["string", "null"], not: { const: "a" } }),
    "Order note null-allowed: forward source",
  ],
  [
    "a type that a check refers to",
    { Order: { ...integer, not: ref("Taken") }, Taken: { enum: [1] } },
    { Order: { ...integer, not: ref("Taken") }, Taken: { enum: [2] } },
    "Order check-changed: backward forward",
    "Taken enum-value-removed: backward source",
    "Taken enum-value-added: forward",
  ],
  [
    "the same type under another name",
    { Order: { ...integer, not: ref("Taken") }, Taken: { enum: [1] } },
    { Order: { ...integer, not: ref("Used") }, Used: { enum: [1] } },
    "Used type-renamed: source",
  ],
  [
    "a check follows a rename",
    checked({ dependentRequired: { id: ["note"] } }),
    order({
      ...object({ id: integer, memo: formerly(string, "note"), tag: string }),
      dependentRequired: { id: ["memo"] },
    }),
    "Order memo field-renamed: forward source",
    "Order checked-key-renamed: forward",
  ],
  [
    "a field goes, and its key is refused",
    order(object({ id: integer, note: string })),
    order({ ...object({ id: integer }), "x-removed": { note: "Leave it out." } }),
    "Order note key-refused: backward",
    "Order note field-removed: backward source",
  ],
  [
    "a number loses its default, and so takes null",
    optional({ ...integer, default: 1 }),
    optional(integer),
    "Order note default-removed: backward source",
    "Order note null-allowed: forward source",
  ],
  [
    "a value gets another name",
    order({ enum: [1, 2], "x-enum-varnames": ["Low", "High"] }),
    order({ enum: [1, 2], "x-enum-varnames": ["Low", "Top"] }),
    "Order value-renamed: source",
  ],
  [
    "a map gains a key",
    order({ ...map(integer), propertyNames: { enum: ["itemId", "x-a"] } }),
    order({ ...map(integer), propertyNames: { enum: ["itemId", "x-a", "note"] } }),
    "Order {key} enum-value-added: forward",
  ],
  [
    "a mapping renames a tag",
    mapped({ a: "ById", b: "ByNote" }),
    mapped({ c: "ById", b: "ByNote" }),
    "Order union-member-removed: backward source",
    "Order union-member-added: forward",
  ],
];

const noNote = { ...ById, "x-removed": { note: "Leave it out." } };
const bigint = { ...integer, "x-bigint": true };

function mapped(names: Record<string, string>) {
  const mapping = Object.entries(names).map(([tag, name]) => [tag, ref(name).$ref]);
  const discriminator = { propertyName: "kind", mapping: Object.fromEntries(mapping) };
  return {
    Order: { ...oneOf(ref("ById"), ref("ByNote")), discriminator },
    ById: object({ kind: string, id: integer }, "kind"),
    ByNote: object({ kind: string, note: string }, "kind"),
  };
}

/** Edits with a break that is assumed, or that only data from before OLD shows. */
export const CAUTIOUS_EDITS: Edit[] = [
  ["closing", order(ById), order(closed(ById)), "Order object-closed: backward"],
  ["a key is refused", order(ById), order(noNote), "Order note key-refused: backward"],
  ["a key is no longer refused", order(noNote), order(ById), "Order note key-allowed:"],
  [
    "a bigint comes",
    required(integer),
    required(bigint),
    "Order note integer-made-bigint: forward source",
  ],
  [
    "a bigint goes",
    required(bigint),
    required(integer),
    "Order note bigint-made-integer: backward source",
  ],
  [
    "a mapping swaps two members",
    mapped({ a: "ById", b: "ByNote" }),
    mapped({ b: "ById", a: "ByNote" }),
    "Order tag-reassigned: backward forward",
    "Order tag-reassigned: backward forward",
  ],
  [
    "a rename that does not list it",
    order(object({ isPaid: flag })),
    order(object({ paid: flag })),
    "Order isPaid field-removed: source",
    "Order paid field-added:",
    "Order paid field-probably-renamed: backward",
  ],
  [
    "a former name goes",
    optional(formerly(string, "remark")),
    optional(string),
    "Order note former-name-removed: backward",
  ],
  [
    "unknown keys get a shape",
    order(ById),
    order({ ...ById, additionalProperties: string }),
    "Order {} type-narrowed: backward source",
  ],
  [
    "a check that allows more",
    order({ ...list(integer), contains: { minimum: 2 } }),
    order({ ...list(integer), contains: { minimum: 1 } }),
    "Order check-changed: backward forward",
  ],
];
