import { readdirSync, readFileSync } from "node:fs";
import { transformSync } from "esbuild";
import { expect, test } from "vitest";
import * as chat from "../../packages/validators/src/generated/chat/index.js";

const schemas = { ...chat };
const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const readSchema = (folder, file) => JSON.parse(read(`${folder}/chat/${file}`));

const [step] = /^const NEW_KEYS[\s\S]*?^}$/m.exec(read("docs/upgrading.md"));
const upgrade = new Function(`${transformSync(step, { loader: "ts" }).code} return upgrade;`)();

function keysOf(folder, file) {
  const { properties = {}, allOf = [] } = readSchema(folder, file);
  return [...Object.keys(properties), ...allOf.flatMap(({ $ref }) => keysOf(folder, $ref))];
}

const newKeys = readdirSync(new URL("../../baseline/chat", import.meta.url)).flatMap((file) => {
  const released = keysOf("baseline", file);
  return keysOf("schemas", file)
    .filter((key) => !released.includes(key))
    .map((key) => [file, key]);
});

test.each(newKeys)("%s: the step in the docs rescues a user's own %s", (file, key) => {
  const { title, examples } = readSchema("baseline", file);
  const schema = schemas[`${title}Schema`];
  const [snakeKey] = Object.keys(schema.toSnakeCase({ [key]: 0 }));
  for (const name of [key, snakeKey]) {
    const stored = { ...examples[0], [name]: [0.5], [`own_${name}`]: "taken" };
    expect(schema.safeParse(stored).success).toBe(false);
    expect(upgrade(schema, JSON.stringify(stored))).toEqual({
      ...schema.parse(examples[0]),
      [`own_${name}`]: "taken",
      [`own_own_${name}`]: [0.5],
    });
  }
});

test("the step still refuses a record that was never valid", () => {
  expect(() => upgrade(schemas.MessageSchema, '{"role":"user"}')).toThrow("content: missing");
});
