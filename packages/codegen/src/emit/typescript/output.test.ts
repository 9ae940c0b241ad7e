import { join } from "node:path";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import { modelOfDocument, root, validatorsOf, writeFiles } from "#support/generated-project";
import { scratchFolder } from "#support/scratch";
import { targetsFor } from "../../targets.js";

/** A type with every kind of helper: a choice, entries, checks, a format, a set and a pattern. */
const heavy = (index) => ({
  type: "object",
  description: `About ${index}`,
  properties: {
    anId: { type: "string", format: "uuid", pattern: "^a" },
    level: { enum: Array.from({ length: 20 }, (_, at) => `level${at}`) },
    pick: { oneOf: [{ required: ["a"], properties: { a: {} } }, { properties: { b: {} } }] },
    count: { type: "integer", "x-bigint": true },
    usage: { $ref: "turnwire/schemas/chat/Usage.schema.json" },
  },
  patternProperties: { "^x": { type: "number" } },
  if: { properties: { next: { $ref: "#/$defs/Light" } } },
  else: { required: ["pick"] },
  unevaluatedProperties: false,
});

async function generated(count) {
  const heavies = Array.from({ length: count }, (_, index) => [`Heavy${index}`, heavy(index)]);
  const Light = { type: "object", properties: { shipName: { type: "string" } } };
  const responses = { 204: { description: "" } };
  const model = modelOfDocument({
    openapi: "3.1.0",
    paths: { "/ping": { get: { responses } } },
    components: {
      schemas: JSON.parse(
        JSON.stringify({ Light, ...Object.fromEntries(heavies) }).replaceAll(
          "#/$defs",
          "#/components/schemas",
        ),
      ),
    },
  });
  const [project, paths] = [scratchFolder(), []];
  for (const { folder, emit } of await targetsFor("ts", project)) {
    const files = await emit(model);
    writeFiles(folder, Object.fromEntries(files.map(({ path, text }) => [path, text])));
    paths.push(...files.map(({ path }) => path));
  }
  const bundleSize = (file) =>
    buildSync({
      stdin: {
        contents: `export { LightSchema } from "./validators/api/${file}";`,
        resolveDir: project,
      },
      alias: {
        "turnwire/runtime/v2": join(root, "packages/validators/src/runtime-v2.ts"),
        "turnwire/validators": join(root, "packages/validators/src/generated"),
      },
      bundle: true,
      format: "esm",
      minify: true,
      write: false,
    }).outputFiles[0].text.length;
  return { paths, bundleSize };
}

test("a family of any size is seven TypeScript files", async () => {
  const { paths } = await generated(20);
  expect(paths.filter((path) => path.endsWith(".ts"))).toHaveLength(7);
});

test("the bundle of one validator does not grow with its family", async () => {
  const [alone, among] = [await generated(0), await generated(3)];
  for (const file of ["index.js", "tool-schemas.js"])
    expect(among.bundleSize(file)).toBe(alone.bundleSize(file));
});

test("aliases, and types that differ only in documentation, share one validator", async () => {
  const ref = (name) => ({ $ref: `#/$defs/${name}` });
  const row = (key) => ({ type: "object", properties: { the_key: key } });
  const $defs = {
    Plain: row({ type: "string" }),
    Described: row({ type: "string", description: "A key." }),
    Alias: ref("Described"),
    PlainHolder: row(ref("Plain")),
    AliasHolder: row(ref("Alias")),
    Secret: row({ type: "string", writeOnly: true }),
    Mr: row({ default: { title: "Mr" } }),
    Dr: row({ default: { title: "Dr" } }),
    NotOne: { not: { required: ["title"], properties: { title: { const: 1 } } } },
    NotTwo: { not: { required: ["title"], properties: { title: { const: 2 } } } },
  };
  const validators = await validatorsOf({ $defs }, { sourceCase: "snake" });
  const { PlainSchema, DescribedSchema, AliasSchema, AliasHolderSchema } = validators;
  expect(new Set([PlainSchema, DescribedSchema, AliasSchema]).size).toBe(1);
  expect(AliasHolderSchema).toBe(validators.PlainHolderSchema);
  const others = ["Plain", "Secret", "Mr", "Dr", "NotOne", "NotTwo"];
  expect(new Set(others.map((name) => validators[`${name}Schema`])).size).toBe(others.length);
  expect(AliasHolderSchema.parse({ the_key: { the_key: "a" } })).toEqual({
    theKey: { theKey: "a" },
  });
});

test("a type does not take the default of another that JSON writes alike", async () => {
  const row = (item) => `{"properties":{"limits":{"default":[${item}]}}}`;
  const { BSchema } = await validatorsOf(`{"$defs":{"A":${row("1e999")},"B":${row("null")}}}`);
  expect(BSchema.parse({})).toEqual({ limits: [null] });
});
