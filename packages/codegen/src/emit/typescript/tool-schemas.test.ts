import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { importValidators, modelOfDocument } from "#support/generated-project";
import { integer, list, object, string } from "#support/schema-builders";
import { toolFromSchema, validateToolCall } from "../../../../core/src/tools/index.js";

const Stop = object(
  { port_name: { ...string, minLength: 2 }, next_stops: list({ $ref: "#/$defs/Stop" }) },
  "port_name",
);
const Trip = object(
  {
    first_stop: { $ref: "#/$defs/Stop", description: "Where it starts." },
    crew_size: { ...integer, maximum: 9, default: 2 },
    position: { type: "array", prefixItems: [integer, string], items: false },
  },
  "first_stop",
);
const model = modelOfDocument(
  {
    $defs: { Trip, Stop, Checked: { ...Trip, maxProperties: 1 }, Voyage: { $ref: "#/$defs/Trip" } },
  },
  { sourceCase: "snake" },
);
const [{ api: plain }, { api: described }] = [
  await importValidators(model),
  await importValidators(model, "tool-schemas"),
];

test.each([
  ["index", plain],
  ["tool-schemas", described],
])("a validator from %s makes a tool that judges calls as it does", (_, { TripSchema }) => {
  const tool = toolFromSchema("plan", "Plans a trip.", TripSchema);
  const firstStop = { portName: "Brest", nextStops: [{ portName: "Cork" }] };
  const calls = [
    { firstStop, position: [1, "N"] },
    {},
    { firstStop, crewSize: 10 },
    { firstStop, position: [1, "N", 2] },
    { firstStop: { ...firstStop, nextStops: [{ portName: "C" }] } },
  ];
  const verdicts = calls.map(
    (each) => validateToolCall([tool], { name: "plan", arguments: each }).success,
  );
  expect(verdicts).toEqual([true, false, false, false, false]);
});

test("tool-schemas gives Standard JSON Schema, with descriptions and defaults", () => {
  const { input, output } = described.TripSchema["~standard"].jsonSchema;
  expect(input({ target: "draft-2020-12" })).toMatchObject({
    properties: { firstStop: { description: "Where it starts." }, crewSize: { default: 2 } },
    required: ["firstStop"],
  });
  expect(output({ target: "draft-2020-12" }).required).toEqual(["firstStop", "crewSize"]);
  const draft7 = new Ajv({ strictTuples: false }).compile(input({ target: "draft-07" }));
  const trip = (position) => ({ firstStop: { portName: "Brest" }, position });
  expect([draft7(trip([1, "N"])), draft7(trip(["N"]))]).toEqual([true, false]);
  expect(() => input({ target: "openapi-3.0" })).toThrow(TypeError);
});

test("an alias has the schema of its target at the top", () => {
  const [alias, target] = [described.VoyageSchema, described.TripSchema].map((schema) =>
    schema["~standard"].jsonSchema.output({ target: "draft-2020-12" }),
  );
  expect(alias).toEqual(target);
});

test("a type with checks must come from tool-schemas", () => {
  expect(() => toolFromSchema("plan", "", plain.CheckedSchema)).toThrow("tool-schemas.js");
  expect(toolFromSchema("plan", "", described.CheckedSchema).parameters.maxProperties).toBe(1);
});
