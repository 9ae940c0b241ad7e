import { expect, it } from "vitest";
import { modelOfDocument, validatorsOf } from "#support/generated-project";
import { randomEdit } from "#support/random-edit";
import { boolean, integer, list, number, string } from "#support/schema-builders";
import { seededRandom } from "#support/seeded-random";
import { writtenValues } from "#support/written-values";
import { SchemaErrors } from "../../read/schema-error.js";
import { compareModels } from "../compare-models.js";

const EDITS = Number(process.env.RANDOM_EDITS ?? 150);
const FIRST_SEED = Number(process.env.FIRST_SEED ?? 0);

const PARAMETERS = [
  undefined,
  ...[
    string,
    { ...string, maxLength: 1 },
    { enum: ["a", "b"] },
    integer,
    number,
    boolean,
    list(integer),
  ].flatMap((schema) =>
    [true, false].map((required) => ({ name: "limit", in: "query", required, schema })),
  ),
];

/** Two versions of one operation, whose request or reply holds a randomly edited schema. */
function randomVersions(seed) {
  const roll = seededRandom(seed + 1);
  const pick = (items) => items[roll() % items.length];
  const [isRequest, parameter] = [pick([true, false]), pick(PARAMETERS)];
  const sides = randomEdit(seed);
  const keepsSchema = pick([false, false, true]);
  return sides.map((types) => {
    const text = JSON.stringify(keepsSchema ? sides[0] : types)
      .replace(/"(Order|Part|Piece)":/g, `"$1${seed}":`)
      .replace(/"(\w+)\.schema\.json"/g, `"#/components/schemas/$1${seed}"`)
      .replaceAll(
        '"itemId":{',
        `$&${pick(['"readOnly":true,', '"writeOnly":true,', "", "", "", ""])}`,
      )
      .replaceAll(",}", "}");
    const schema = { $ref: `#/components/schemas/Order${seed}` };
    const content = { content: { "application/json": { schema } } };
    const post = {
      operationId: `call${seed}`,
      parameters: [pick([parameter, parameter, pick(PARAMETERS)]) ?? []].flat(),
      ...(isRequest
        ? { requestBody: content, responses: { 204: {} } }
        : { responses: { 200: content } }),
    };
    return { paths: { [`/${seed}`]: { post } }, schemas: JSON.parse(text) };
  });
}

const documentOf = (...parts) => ({
  openapi: "3.1.0",
  paths: Object.assign({}, ...parts.map(({ paths }) => paths)),
  components: { schemas: Object.assign({}, ...parts.map(({ schemas }) => schemas)) },
});

function passingEdit(seed) {
  const versions = randomVersions(seed);
  try {
    const models = versions.map((version) => modelOfDocument(documentOf(version)));
    const passes = !compareModels(...models).some(({ breaksClient }) => breaksClient);
    return passes
      ? { seed, versions, operations: models.map(({ families }) => families[0].operations[0]) }
      : [];
  } catch (error) {
    if (error instanceof SchemaErrors) return [];
    throw error;
  }
}

/** A server reads a parameter's text as its own type. */
function readings({ query }) {
  const value = query?.limit ?? undefined;
  if (value === undefined) return [{ query: {} }];
  return [value, String(value), [value]].map((limit) => ({ query: { limit } }));
}

it("passes no edit after which a deployed client's request or its reading of a reply fails", async () => {
  const edits = Array.from({ length: EDITS }, (_, index) => FIRST_SEED + index).flatMap(
    passingEdit,
  );
  expect(edits.length).toBeGreaterThan(EDITS / 5);
  const validatorsAt = (side) =>
    validatorsOf(documentOf(...edits.map(({ versions }) => versions[side])));
  const validators = [await validatorsAt(0), await validatorsAt(1)];
  let sent = 0;

  const failures = edits.flatMap(({ seed, versions, operations }) => {
    const accepts = (side, part, value) => {
      const type = operations[side].types[part];
      return !type || validators[side][`${type.name}Schema`].safeParse(value).success;
    };
    const written = (side, part) => {
      const type = operations[side].types[part];
      const values = type
        ? writtenValues(type.definition, 60).filter((v) => accepts(side, part, v))
        : [];
      sent += values.length;
      return values;
    };
    const params = operations[0].types.params ? written(0, "params") : [{}];
    const failed = [
      ...params.filter((value) => !readings(value).some((each) => accepts(1, "params", each))),
      ...written(0, "body").filter((value) => !accepts(1, "body", value)),
      ...written(1, "response").filter((value) => !accepts(0, "response", value)),
    ];
    return failed.length > 0 ? JSON.stringify({ seed, value: failed[0], versions }) : [];
  });
  expect(failures).toEqual([]);
  expect(sent).toBeGreaterThan(EDITS * 10);
});
