import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { canonical } from "../../packages/codegen/src/model/canonical.js";
import { jsonTypes, resolve } from "../../packages/codegen/src/model/query.js";

export const goldenFile = (id: string) => join(import.meta.dirname, `${id}.json`);

/**
 * The committed invalid inputs. A type that has no golden yet starts with one for each fault
 * that its first example can be given; after that they stay put when the schema moves.
 */
export function invalidInputs(id: string, type) {
  if (!existsSync(goldenFile(id))) return withOneFault(type);
  return JSON.parse(readFileSync(goldenFile(id), "utf8")).invalid.map(({ input }) => input);
}

function withOneFault({ definition, examples: [example] }) {
  const shape = resolve(definition);
  if (shape.kind === "union") {
    const { [shape.tag.name]: _, ...untagged } = example;
    return [[], untagged, { ...example, [shape.tag.name]: "other" }];
  }
  if (shape.kind !== "object") return wrongValues(shape);

  const required = shape.fields.filter((field) => field.presence === "required");
  const smallest = (fields) => Object.fromEntries(fields.map(({ name }) => [name, example[name]]));
  return [
    [],
    ...required.map((field) => smallest(required.filter((other) => other !== field))),
    ...shape.fields.flatMap((field) =>
      wrongValues(field.shape).map((value) => ({ ...smallest(required), [field.name]: value })),
    ),
  ];
}

function wrongValues(definition) {
  const shape = resolve(definition);
  if (shape.kind === "enum") return ["other"];
  const mistyped = ["5", 5].find((value) => !jsonTypes(shape).includes(typeof value));
  return [mistyped, shape.minimum - 1].filter(
    (value) => value !== undefined && !Number.isNaN(value),
  );
}

/** An example as its schema says that it reads, worked out without any generated code. */
export const expectedForms = ({ definition }, example) => ({
  camel: canonical(definition, example, "camel"),
  snake: canonical(definition, example, "snake"),
});
