import { describe, expect, test } from "vitest";
import { modelOfDocument, validatorsOf } from "#support/generated-project";

const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
const api = (schemas) => ({ openapi: "3.1.0", components: { schemas } });
const needs = (properties) => ({ type: "object", properties, required: Object.keys(properties) });
const [text, number] = [{ type: "string" }, { type: "number" }];
const snake = { sourceCase: "snake" };

const membersOf = (document, name, options = {}) => {
  const { definition } = modelOfDocument(document, options).families[0].types.find(
    (t) => t.name === name,
  );
  return definition.members.map(({ type, tags }) => `${type.name}: ${tags}`);
};
const verdicts = (schema, values) => values.map((value) => schema.safeParse(value).success);

describe("a discriminator beside oneOf", () => {
  const payments = (discriminator, tag = { paid_by: text }) =>
    api({
      Card: needs({ ...tag, last_four: text }),
      Cash: { ...needs(tag), properties: { ...tag, change_due: number } },
      Payment: {
        oneOf: [ref("Card"), ref("Cash")],
        discriminator: { propertyName: "paid_by", ...discriminator },
      },
    });

  test("selects by the mapping, and by name where that has no entry", () => {
    const mapping = { visa: "Card", amex: "#/components/schemas/Card" };
    expect(membersOf(payments({ mapping }), "Payment")).toEqual(["Card: visa,amex", "Cash: Cash"]);
  });

  test("reads a value as the member that its tag names, though another fits too", async () => {
    const { PaymentSchema, CardSchema } = await validatorsOf(payments({}), snake);
    expect(PaymentSchema.parse({ paid_by: "Card", last_four: "4242" })).toEqual({
      paidBy: "Card",
      lastFour: "4242",
    });
    expect(verdicts(PaymentSchema, [{ paid_by: "Card" }, { paid_by: "Cheque" }, {}])).toEqual([
      false,
      false,
      false,
    ]);
    expect(verdicts(CardSchema, [{ paid_by: "other", last_four: "1" }])).toEqual([true]);
  });

  test("gives the tag to members that do not declare it", async () => {
    const { PaymentSchema } = await validatorsOf(payments({}, {}), snake);
    expect(PaymentSchema.parse({ paid_by: "Cash", change_due: 2 })).toEqual({
      paidBy: "Cash",
      changeDue: 2,
    });
  });

  test("takes a numeric tag from the mapping's text", () => {
    const document = payments(
      { mapping: { 1: "Card", 2: "Cash" } },
      { paid_by: { type: "integer" } },
    );
    const [{ types }] = modelOfDocument(document).families;
    expect(types.at(-1).definition.members.map(({ tags }) => tags)).toEqual([[1], [2]]);
  });

  test("sends every other value to the defaultMapping", async () => {
    const { PaymentSchema } = await validatorsOf(payments({ defaultMapping: "Cash" }), snake);
    const values = [{ paid_by: "coins" }, { paid_by: "Card", last_four: "1" }, { paid_by: "Card" }];
    expect(verdicts(PaymentSchema, values)).toEqual([true, true, false]);
  });

  test("is ignored with a warning where it cannot tell the members apart", () => {
    const warnings = [];
    const document = payments({}, { paid_by: { enum: ["card", "cash"] } });
    modelOfDocument(document, { ...snake, onWarning: ({ message }) => warnings.push(message) });
    expect(warnings).toEqual([
      expect.stringContaining("Payment/discriminator: this discriminator is ignored"),
    ]);
  });
});

describe("a discriminator on a parent", () => {
  const vehicles = (discriminator, tag = text) =>
    api({
      Vehicle: { ...needs({ kind: tag }), discriminator },
      Truck: { allOf: [ref("Vehicle"), needs({ max_load: number })] },
      Tanker: { allOf: [ref("Truck"), needs({ tank_size: number })] },
      Depot: needs({ parked: { type: "array", items: ref("Vehicle") } }),
    });

  test("makes it the union of its descendants and itself, also as Swagger writes it", () => {
    expect(membersOf(vehicles("kind"), "Vehicle", { only: ["Depot"] })).toEqual([
      "Tanker: Tanker",
      "TruckBase: Truck",
      "VehicleBase: Vehicle",
    ]);
  });

  test("checks and renames a child's keys", async () => {
    const { DepotSchema } = await validatorsOf(
      vehicles({ propertyName: "kind", mapping: { lorry: "Truck" } }),
      snake,
    );
    expect(
      DepotSchema.parse({ parked: [{ kind: "lorry", max_load: 9 }, { kind: "Vehicle" }] }),
    ).toEqual({
      parked: [{ kind: "lorry", maxLoad: 9 }, { kind: "Vehicle" }],
    });
    expect(DepotSchema.safeParse({ parked: [{ kind: "lorry" }] }).issues[0].path).toEqual([
      "parked",
      0,
      "maxLoad",
    ]);
  });

  test.each([
    ["inherits", undefined],
    ["repeats", { propertyName: "kind" }],
  ])("makes a child that %s it the union of its own children", async (_name, discriminator) => {
    const document = vehicles({ propertyName: "kind", mapping: { oiler: "Tanker" } });
    document.components.schemas.Truck.discriminator = discriminator;
    expect(membersOf(document, "Truck", { only: ["Truck"] })).toEqual([
      "Tanker: oiler",
      "TruckBase: Truck",
    ]);
    const { TruckSchema } = await validatorsOf(document, snake);
    const tanker = { kind: "oiler", max_load: 9, tank_size: 2 };
    expect(TruckSchema.parse(tanker)).toEqual({ kind: "oiler", maxLoad: 9, tankSize: 2 });
    const others = [{ kind: "oiler" }, { kind: "Vehicle" }, { kind: "Truck" }];
    expect(
      verdicts(
        TruckSchema,
        others.map((each) => ({ ...each, max_load: 9 })),
      ),
    ).toEqual([false, false, true]);
  });

  test("leaves a child that fixes its tag an object", async () => {
    const document = vehicles("kind");
    document.components.schemas.Truck.allOf.push(needs({ kind: { const: "Truck" } }));
    const { TruckSchema } = await validatorsOf(document, snake);
    expect(TruckSchema.parse({ kind: "Truck", max_load: 9 })).toEqual({
      kind: "Truck",
      maxLoad: 9,
    });
  });

  test("does not give a child the parent's listed values where none names it", async () => {
    const document = vehicles("kind", { enum: ["lorry", "oiler"] });
    const { TruckSchema } = await validatorsOf(document, snake);
    expect(TruckSchema.parse({ kind: "lorry", max_load: 9 })).toEqual({
      kind: "lorry",
      maxLoad: 9,
    });
  });

  test("leaves the parent the listed values that no child has", () => {
    const mapping = { truck: "Truck", tanker: "Tanker" };
    const document = vehicles(
      { propertyName: "kind", mapping },
      { enum: ["truck", "tanker", "van"] },
    );
    expect(membersOf(document, "Vehicle")).toEqual([
      "Tanker: tanker",
      "TruckBase: truck",
      "VehicleBase: van",
    ]);
  });
});
