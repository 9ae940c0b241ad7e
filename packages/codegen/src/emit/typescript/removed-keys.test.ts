import { Ajv2020 } from "ajv/dist/2020.js";
import { expect, test } from "vitest";
import { importValidators, modelOfDocument } from "#support/generated-project";
import { selfContainedSchema } from "../json-schema.js";

const berth = (more) => ({
  type: "object",
  properties: { berthName: { type: "string" } },
  "x-removed": { oldDepth: "use depths" },
  ...more,
});
const model = modelOfDocument({
  $defs: {
    Open: berth({}),
    Closed: berth({ additionalProperties: false }),
    WithRest: berth({ additionalProperties: { type: ["number", "null"] } }),
  },
});
const { api } = await importValidators(model);

test.each(model.families[0].types)("$name refuses a removed key, with its advice", (type) => {
  const schema = api[`${type.name}Schema`];
  const published = new Ajv2020().compile(selfContainedSchema(type, "camel"));
  for (const input of [{ oldDepth: 3 }, { old_depth: 3 }, { old_depth: null }]) {
    const [key] = Object.keys(input);
    for (const unknownKeys of ["keep", "strip", "reject"]) {
      expect(schema.safeParse(input, { unknownKeys }).issues).toMatchObject([
        { code: "removed_key", message: `${key}: this key was removed; use depths` },
      ]);
    }
    expect([schema.is(input), published(input)]).toEqual([false, false]);
  }
  expect(schema.parse({ berth_name: "A", oldDepth: undefined })).toEqual({ berthName: "A" });
});
