import { expect, test } from "vitest";
import { modelOfDocument, writeFiles } from "#support/generated-project";
import { scratchFolder } from "#support/scratch";
import { typeErrors } from "#support/type-check";
import { emitTypes } from "./types.js";

const [string, number] = [{ type: "string" }, { type: "number" }];
const ref = (name) => ({ $ref: `#/$defs/${name}` });
const object = (properties, ...required) => ({ type: "object", properties, required });

const $defs = {
  Tide: { enum: ["ebb", "flood"] },
  ByTide: { type: "object", propertyNames: ref("Tide"), additionalProperties: ref("ByTide") },
  Levels: {
    type: "object",
    propertyNames: { enum: ["low", "high"] },
    additionalProperties: { type: ["number", "null"] },
  },
  SeaState: { type: "integer", enum: [0, 1], "x-enum-varnames": ["Calm", "Rough"] },
  Loudness: {
    oneOf: [
      { title: "LOW", const: 1 },
      { title: "HIGH", const: 2 },
    ],
  },
  Sail: object({ kind: string, mastCount: number }, "kind"),
  Motor: object({ kind: string, horsePower: number }, "kind"),
  Craft: { oneOf: [ref("Sail"), ref("Motor")], discriminator: { propertyName: "kind" } },
  Row: object({ id: { type: "integer", "x-bigint": true }, $ref: string, 7: string }, "id"),
  Fixes: {
    type: "array",
    items: { type: "array", prefixItems: [number, string], minItems: 1, items: false },
  },
  Track: { type: "array", prefixItems: [string], items: number },
  Flags: { type: "array", items: { enum: ["a", 1] } },
  Tally: { ...object({ note: string }), additionalProperties: number },
  Hinted: { anyOf: [{ enum: ["red"] }, string] },
  Use3ds: ref("Row"),
  T0: false,
};

const USE = `import * as t from "./api/index.js";
export const fine = [
  { ebb: { flood: {} } } satisfies t.ByTide,
  { low: null } satisfies t.Levels,
  t.SeaState.Rough satisfies t.SeaState & 1,
  t.Loudness.HIGH satisfies t.Loudness & 2,
  (craft: t.Craft): number | undefined => (craft.kind === "Motor" ? craft.horsePower : craft.mastCount),
  { id: 1n, $ref: "", 7: "" } satisfies t.Use3ds,
  [[1], [1, ""]] satisfies t.Fixes,
  [[], [""], ["", 1, 2]] satisfies t.Track[],
  ["a", 1] satisfies t.Flags,
  { note: "", crates: 1 } satisfies t.Tally,
  "teal" satisfies t.Hinted,
];
${[
  "{ slack: {} } satisfies t.ByTide",
  '{ low: "" } satisfies t.Levels',
  '{ kind: "Oar" } satisfies t.Craft',
  "{ id: 1 } satisfies t.Row",
  "[[]] satisfies t.Fixes",
  '[[1, "", 2]] satisfies t.Fixes',
  '["", ""] satisfies t.Track',
  '"a" satisfies t.Flags',
  "{ crates: true } satisfies t.Tally",
  "0 satisfies t.T0",
]
  .map((wrong) => `// @ts-expect-error\nvoid (${wrong});`)
  .join("\n")}`;

test("each shape's type takes what the schema does, and no more", async () => {
  const project = scratchFolder();
  const files = await emitTypes(modelOfDocument({ $defs }));
  const compilerOptions = {
    strict: true,
    module: "nodenext",
    noEmit: true,
    types: [],
    lib: ["es2022"],
  };
  writeFiles(project, {
    ...Object.fromEntries(files.map(({ path, text }) => [path, text])),
    "use.ts": USE,
    "tsconfig.json": { compilerOptions },
  });
  expect(typeErrors(project)).toBe("");
});
