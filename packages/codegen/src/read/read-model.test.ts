import { describe, expect, it } from "vitest";
import { modelOf } from "#support/generated-project";
import {
  anyOf,
  closed,
  filesOf,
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
} from "#support/schema-builders";
import { allTypes, isRecursive, typeId } from "../model/query.js";

const read = (types) =>
  Object.fromEntries(allTypes(modelOf(filesOf(types))).map((t) => [t.name, t]));
const fieldsOf = (schema, others = {}) =>
  read({ Order: schema, ...others }).Order.definition.fields;
const tagsOf = ({ definition }) => definition.members.map(({ type, tags }) => [type.name, ...tags]);

const STRING = { kind: "string" };
const NULL = { kind: "null" };
const ANY = { kind: "any" };
const either = (...options) => ({ kind: "either", options });

describe("shapes", () => {
  it.each([
    [
      { ...string, minLength: 1, maxLength: 2, pattern: "^\\p{L}" },
      { ...STRING, minLength: 1, maxLength: 2, pattern: "^\\p{L}" },
    ],
    [
      { ...number, minimum: 0, exclusiveMaximum: 1 },
      { kind: "number", minimum: 0, exclusiveMaximum: 1 },
    ],
    [
      { ...integer, exclusiveMinimum: 0, maximum: 9 },
      { kind: "integer", exclusiveMinimum: 0, maximum: 9 },
    ],
    [
      { ...list(string), minItems: 1, maxItems: 2 },
      { kind: "array", items: STRING, opaque: false, minItems: 1, maxItems: 2 },
    ],
    [{ type: "array" }, { kind: "array", items: ANY, opaque: true }],
    [map(string), { kind: "map", values: STRING, opaque: false }],
    [
      { ...map(string), "x-opaque": true },
      { kind: "map", values: STRING, opaque: true },
    ],
    [{ type: "object" }, { kind: "map", values: ANY, opaque: true }],
    [true, ANY],
    [{ description: "Anything" }, ANY],
    [{ type: ["string", "null"], minLength: 1 }, either({ ...STRING, minLength: 1 }, NULL)],
    [nullable(nullable(string)), either(STRING, NULL)],
    [oneOf(string, integer), either(STRING, { kind: "integer" })],
    [{ enum: ["a", 1, null] }, either({ kind: "enum", values: ["a", 1] }, NULL)],
    [
      { ...string, ...oneOf({ const: "a", description: "A" }, { const: "b" }) },
      { kind: "enum", values: ["a", "b"] },
    ],
    [
      { ...string, const: "a", enum: ["a"] },
      { kind: "enum", values: ["a"] },
    ],
    [anyOf(integer, number), { kind: "number", orInteger: true }],
    [
      anyOf({ const: "auto" }, string, { type: "null" }),
      either({ ...STRING, knownValues: ["auto"] }, NULL),
    ],
  ])("reads %j", (schema, shape) => {
    expect(fieldsOf(object({ note: schema }))[0].shape).toEqual(shape);
  });

  it("keeps null as a value where it is listed beside any JSON", () => {
    const [{ shape }] = fieldsOf(object({ note: nullable({}) }));
    expect(shape.options.map(({ kind }) => kind)).toEqual([
      "string",
      "number",
      "boolean",
      "array",
      "map",
      "null",
    ]);
  });
});

describe("fields", () => {
  it("are required, defaulted or optional", () => {
    const defaulted = { ...integer, default: 0 };
    const schema = object({ a: defaulted, b: defaulted, c: integer, d: ref("Size") }, "a");
    expect(fieldsOf(schema, { Size: defaulted }).map((f) => [f.presence, f.default])).toEqual([
      ["required", undefined],
      ["defaulted", 0],
      ["optional", undefined],
      ["defaulted", 0],
    ]);
  });

  it("have a snake name by the rule, or as stated", () => {
    const schema = object({
      baseURLPath: string,
      use3ds: { ...string, "x-snake-name": "use_3ds" },
    });
    expect(fieldsOf(schema).map((field) => field.snakeName)).toEqual(["base_url_path", "use_3ds"]);
  });

  it("may have any name", () => {
    const names = ["class", "constructor", "properties", "$ref", 'a"b', "*/", "a/b~c", "größe", ""];
    const schema = object(
      Object.fromEntries(names.map((name) => [name, { ...string, default: "" }])),
    );
    expect(fieldsOf(schema).map((field) => field.name)).toEqual(names);
  });

  it("are secret where anything inside them is", () => {
    const Key = { ...string, writeOnly: true };
    const schema = object({ a: Key, b: map(nullable(ref("Key"))), c: string });
    expect(fieldsOf(schema, { Key }).map((field) => field.secret)).toEqual([true, true, false]);
  });

  it("are inherited through allOf, once each", () => {
    const heir = (name) => ({ allOf: [ref("Base")], ...object({ [name]: string }) });
    const schema = { allOf: [ref("Left"), ref("Right")], required: ["left"] };
    const bases = { Base: object({ id: string }, "id"), Left: heir("left"), Right: heir("right") };
    expect(fieldsOf(schema, bases).map(({ name, presence }) => `${name} ${presence}`)).toEqual([
      "id required",
      "left required",
      "right optional",
    ]);
  });

  it("make an object even where no type is stated", () => {
    expect(fieldsOf({ properties: { note: string } })).toMatchObject([{ name: "note" }]);
  });
});

describe("named types", () => {
  it("are made for inline objects and $defs, by title or by place", () => {
    const properties = {
      lines: list(object()),
      byId: map(object()),
      buyer: { ...object(), title: "Customer" },
      gift: nullable({ ...object(), type: ["object", "null"] }),
      payment: oneOf(member("card"), member("cash")),
    };
    const types = read({ Order: { ...object(properties), $defs: { post_code: string } } });
    expect(Object.keys(types)).toEqual([
      "Customer",
      "Order",
      "OrderByIdValue",
      "OrderGift",
      "OrderLinesItem",
      "OrderPayment",
      "OrderPaymentCard",
      "OrderPaymentCash",
      "OrderPostCode",
    ]);
  });

  it("are named after a member's tag, and never after an option's position", () => {
    const card = object({ version: { const: 1 }, type: { const: "card" }, billing: object() });
    const types = read({ Order: oneOf(card, member("cash", { till: nullable(object()) })) });
    expect(Object.keys(types)).toEqual([
      "Order",
      "OrderCard",
      "OrderCardBilling",
      "OrderCash",
      "OrderCashTill",
    ]);
  });

  it("leave a file its name", () => {
    const types = read({ Order: object({ line: object() }), OrderLine: string });
    expect(types.OrderLine.pointer).toBe("");
    expect(types.OrderLineObject.pointer).toBe("/properties/line");
  });

  it.each([
    ["./Sku.schema.json", "shop/Sku"],
    ["Sku.schema.json#", "shop/Sku"],
    ["https://example.com/sku", "shop/Sku"],
    ["../stock/Bin.schema.json", "stock/Bin"],
    ["Sku.schema.json#/definitions/a%20b~1c", "shop/SkuABC"],
    ["turnwire/schemas/chat/Message.schema.json", "chat/Message"],
  ])("are reached by %s", ($ref, id) => {
    const Sku = { $id: "https://example.com/sku", definitions: { "a b/c": string } };
    const [{ shape }] = fieldsOf(object({ item: { $ref } }), { Sku, "stock/Bin": string });
    expect(typeId(shape.target)).toBe(id);
  });

  it("leave out the Turnwire types that they refer to", () => {
    const types = read({ Order: list(ref("turnwire/schemas/chat/Message")) });
    expect(Object.keys(types)).toEqual(["Order"]);
    expect(types.Order.definition.items.target.family.external).toBe(true);
  });

  it("may be recursive: directly, mutually, or with no object", () => {
    const types = read({
      Tree: object({ children: { ...list({ $ref: "#" }), default: [] } }),
      Folder: object({ owner: nullable(ref("User")) }, "owner"),
      User: object({ home: ref("Folder") }),
      Value: anyOf(string, list(ref("Value")), map(ref("Value"))),
    });
    expect(Object.values(types).map(isRecursive)).toEqual([true, true, true, true]);
  });
});

describe("unions", () => {
  const members = { Card: member("card"), Cash: member("cash") };

  it("take as their tag the const that differs", () => {
    const version = (tag) => object({ version: { const: 1 }, payKind: { const: tag } });
    const { Order } = read({ Order: oneOf(version("a"), version("b")) });
    expect(Order.definition.tag).toEqual({ name: "payKind", snakeName: "pay_kind" });
  });

  it("may nest, and a member may have several tags", () => {
    const Gift = object({ type: { enum: ["gift", "voucher"] } });
    const Pay = oneOf(ref("Card"), ref("Cash"));
    const { Order } = read({ Order: anyOf(ref("Pay"), ref("Gift")), Pay, Gift, ...members });
    expect(tagsOf(Order)).toEqual([
      ["Pay", "card", "cash"],
      ["Gift", "gift", "voucher"],
    ]);
  });

  it("may stand beside other JSON types", () => {
    const { Order } = read({ Order: anyOf(ref("Card"), string, ref("Cash")), ...members });
    const [union, other] = Order.definition.options;
    expect([tagsOf(union.target), other]).toEqual([
      [
        ["Card", "card"],
        ["Cash", "cash"],
      ],
      STRING,
    ]);
  });

  it("let a discriminator choose between possible tags", () => {
    const coded = (tag, code) => member(tag, { code: { const: code } });
    const schema = {
      ...oneOf(coded("a", 1), coded("b", 2)),
      discriminator: { propertyName: "code" },
    };
    expect(read({ Order: schema }).Order.definition.tag.name).toBe("code");
  });
});

describe("exported schemas", () => {
  it("reads pydantic's forms", () => {
    const [card, cash] = ["#/$defs/Card", "#/$defs/Cash"];
    const payment = {
      discriminator: { mapping: { card, cash }, propertyName: "type" },
      ...oneOf({ $ref: card }, { $ref: cash }),
    };
    const types = read({
      Order: {
        $defs: {
          Card: { ...member("card"), title: "Card" },
          Cash: { ...member("cash"), title: "Cash" },
        },
        ...object({
          gift_note: { ...nullable(string), default: null, title: "Gift Note" },
          payment: { ...nullable(payment), default: null, title: "Payment" },
          spare: { allOf: [{ $ref: card }], default: { type: "card" } },
          extra: { ...map(true), title: "Extra" },
        }),
      },
    });
    expect(tagsOf(types.OrderPayment)).toEqual([
      ["Card", "card"],
      ["Cash", "cash"],
    ]);
    expect(types.Order.definition.fields).toMatchObject([
      { name: "gift_note", default: null, shape: either(STRING, NULL) },
      { presence: "defaulted" },
      { shape: { target: { name: "Card" } } },
      { shape: { kind: "map", opaque: true } },
    ]);
  });

  it("reads zod's forms", () => {
    const { Order, OrderLoose } = read({
      Order: closed(
        object({
          labels: { ...map(string), propertyNames: string },
          loose: { ...object({ a: string }), additionalProperties: {} },
        }),
      ),
    });
    expect([Order.definition.closed, OrderLoose.definition.closed]).toEqual([true, false]);
    expect(Order.definition.fields[0].shape).toMatchObject({ kind: "map", values: STRING });
  });
});
