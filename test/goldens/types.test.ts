import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { everyType } from "#support/families";
import { root, writeFiles } from "#support/generated-project";
import { scratchFolder } from "#support/scratch";
import { typeErrors } from "#support/type-check";
import { expectedForms, invalidInputs } from "./fixtures.js";

const generated = join(root, "packages/types/src/generated");
const json = JSON.stringify;

/** Lines that compile only if the three generated types say what the schema and validator say. */
function claims({ id, type, schema }) {
  const name = `types.${type.name}`;
  const fits = type.examples.flatMap((example) => {
    const { camel, snake } = expectedForms(type, example);
    return [
      `accept<${name}Input>(${json(example)});`,
      `accept<${name}>(${json(camel)});`,
      `accept<${name}Snake>(${json(snake)});`,
    ];
  });
  // A type holds no bounds, and TypeScript lets a list pass for an object of optional keys.
  const refusals = invalidInputs(id, type)
    .filter((input) => !Array.isArray(input))
    .filter((input) => schema.safeParse(input).issues?.[0].code !== "out_of_range")
    .map((input) => `// @ts-expect-error\naccept<${name}Input>(${json(input)});`);
  const keys = (form, key, isRequired) => {
    const entries = type.definition.fields.map((field) => [field[key], isRequired(field.presence)]);
    return `accept<Requires<${name}${form}>>(${json(Object.fromEntries(entries))});`;
  };
  const presence = type.definition.fields && [
    keys("", "name", (presence) => presence !== "optional"),
    keys("Input", "name", (presence) => presence === "required"),
    keys("Snake", "snakeName", (presence) => presence !== "optional"),
  ];
  return [
    `import type * as types from ${json(join(generated, type.family.name, "index.js"))};`,
    "declare function accept<T>(value: T): void;",
    "type Requires<T> = { [Key in keyof T]-?: {} extends Pick<T, Key> ? false : true };",
    ...fits,
    ...refusals,
    ...(presence ?? []),
  ].join("\n");
}

test("examples compile against the types, invalid fixtures do not, and the keys are the schemas'", () => {
  const project = scratchFolder();
  writeFiles(project, {
    "tsconfig.json": { extends: join(root, "tsconfig.base.json") },
    ...Object.fromEntries(everyType.map((each) => [`${each.id}.mts`, claims(each)])),
  });
  expect(typeErrors(project)).toBe("");
});

test("no generated type uses any, or is a numbered copy of another", () => {
  const files = readdirSync(generated, { recursive: true }).filter((path) => path.endsWith(".ts"));
  const code = files.map((path) => readFileSync(join(generated, path), "utf8")).join("\n");
  const declared = [...code.matchAll(/^export (?:type|interface) (\w+)/gm)].map(
    (match) => match[1],
  );
  const wanted = everyType.flatMap(({ type }) => ["", "Input", "Snake"].map((s) => type.name + s));
  expect(declared.sort()).toEqual(wanted.sort());
  expect(code.replace(/\/\*\*[\s\S]*?\*\//g, "")).not.toMatch(/\bany\b/);
});
