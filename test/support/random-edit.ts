import { SchemaErrors } from "../../packages/codegen/src/read/schema-error.js";
import { modelOf } from "./generated-project.js";
import {
  anyOf,
  boolean,
  filesOf,
  integer,
  list,
  map,
  nullable,
  number,
  object,
  oneOf,
  ref,
  string,
  tuple,
} from "./schema-builders.js";
import { seededRandom } from "./seeded-random.js";

/** Makes the decision of that name. */
type Choose = <Option>(name: string, options: Option[]) => Option;

const BOUNDS = [
  {},
  { minimum: 0 },
  { minimum: 0.5 },
  { exclusiveMinimum: 0 },
  { maximum: 2 },
  { exclusiveMaximum: 2 },
  { multipleOf: 2 },
  { multipleOf: 0.5 },
  { not: { enum: [1] } },
  { not: { enum: [1, 2] } },
];
const TEXTS = [
  {},
  { minLength: 2 },
  { maxLength: 1 },
  { pattern: "^a+$" },
  { format: "date" },
  { not: { const: "a" } },
  { anyOf: [{ enum: ["a", "b"] }, string] },
];
const COUNTS = [{}, { minItems: 1 }, { maxItems: 1 }, { uniqueItems: true }, { contains: string }];
const KEYS = [
  ["itemId"],
  ["itemId"],
  ["item_id"],
  ["note"],
  ["itemId", "note"],
  ["itemId", "note"],
];
const OBJECT_CHECKS = [
  ...Array(8).fill({}),
  { minProperties: 1 },
  { maxProperties: 1 },
  { dependentRequired: { itemId: ["note"] } },
  { not: { required: ["note"] } },
  { propertyNames: { maxLength: 4 } },
  { anyOf: [{ required: ["itemId"] }, { required: ["note"] }] },
  { if: { required: ["note"] }, else: { properties: { itemId: string } } },
];
const ENUMS = [["a"], ["a", "bb"], ["a", 1], [1, 2], [true], ["a", null]];

/** Random types around one named `Order`, and the same with one or two decisions made anew. */
export function randomEdit(seed: number) {
  const roll = seededRandom(seed);
  const build = (decisions: Map<string, number>) =>
    types((name, options) => {
      if (!decisions.has(name)) decisions.set(name, roll());
      return options[decisions.get(name) % options.length];
    });

  for (let attempt = 0; attempt < 100; attempt++) {
    const decisions = new Map<string, number>();
    const before = build(decisions);
    // Another kind of value, or null, plainly breaks, so those decisions change less often.
    const isPlain = (name: string) => !name.includes(" ") || name.endsWith(" null");
    const names = [...decisions.keys()].filter((name) => !isPlain(name) || roll() % 4 === 0);
    for (let left = 1 + (roll() % 2); left > 0; left--)
      decisions.delete(names[roll() % names.length]);
    const after = build(decisions);
    if (JSON.stringify(before) !== JSON.stringify(after) && isValid(before) && isValid(after)) {
      return [before, after];
    }
  }
  throw new Error(`Seed ${seed} gave no valid edit`);
}

function types(choose: Choose) {
  const part = choose("part's name", ["Part", "Piece"]);

  function shape(at: string, depth: number): object {
    const inner = (step: string) => shape(`${at}/${step}`, depth - 1);
    const scalars = [
      () => ({
        ...string,
        ...choose(`${at} text`, TEXTS),
      }),
      () => ({ ...choose(`${at} kind`, [number, integer]), ...choose(`${at} bound`, BOUNDS) }),
      () => ({ enum: choose(`${at} values`, ENUMS) }),
      () => choose(`${at} plain`, [boolean, {}, { type: "object" }]),
    ];
    const nested = [
      () => ({
        ...list(inner("item")),
        ...choose(`${at} count`, COUNTS),
      }),
      () => map(inner("item")),
      () => ({
        ...tuple(choose(`${at} items`, [["item"], ["item", "other"]]).map(inner)),
        ...choose(`${at} tail`, [{}, { minItems: 1 }, { items: string }, { items: {} }]),
      }),
      () =>
        union(
          at,
          ["item", "other", "third"].map((step) => () => inner(step)),
        ),
      () =>
        union(
          at,
          ["item", "other", "third"].map((step) => () => fields(`${at}/${step}`, depth)),
        ),
      () => ({ allOf: [fields(at, depth), fields(`${at}/other`, depth)] }),
      () => fields(at, depth),
      () => tagged(at, choose(`${at} tag`, ["a", "b"]), depth),
      () => taggedUnion(at, depth),
      () => taggedUnion(at, depth),
      () => (at.startsWith("part") ? list(ref(part)) : ref(part)),
    ];
    const schema = choose(at, [...(at === "order" ? [] : scalars), ...(depth > 0 ? nested : [])])();
    return choose(`${at} null`, [false, false, true]) ? nullable(schema) : schema;
  }

  function union(at: string, members: (() => object)[]) {
    const order = choose(`${at} members`, [
      [0, 1],
      [1, 0],
      [0, 1, 2],
      [2, 0, 1],
      [0, 2],
    ]);
    return choose(`${at} keyword`, [anyOf, oneOf])(...order.map((index) => members[index]()));
  }

  function taggedUnion(at: string, depth: number) {
    const known = union(
      at,
      ["a", "b", "c"].map((tag) => () => tagged(at, tag, depth)),
    );
    if (choose(`${at} open`, [false, false, true])) {
      Object.values(known)[0].push(object({ type: string }, "type"));
    }
    return { ...known, required: choose(`${at} tag required`, [["type"], undefined]) };
  }

  function fields(at: string, depth: number, extra: object = {}) {
    const names = choose(`${at} keys`, KEYS);
    const properties = names.map((name) => {
      const place = `${at}/${name.replace("_i", "I")}`;
      const schema = shape(place, depth - 1);
      const fallback = choose(`${place} default`, [undefined, undefined, ...defaultsFor(schema)]);
      const snake = choose(`${place} snake`, [undefined, undefined, "note", "other_key"]);
      const former = choose(`${place} former`, [...Array(4), ["note"], ["itemId"]]);
      return [
        name,
        { ...schema, default: fallback, "x-snake-name": snake, "x-former-names": former },
      ];
    });
    const required = names.filter((name) => choose(`${at}/${name} required`, [true, false]));
    const schema = object({ ...extra, ...Object.fromEntries(properties) }, ...required);
    const rest = choose(`${at} rest`, [undefined, undefined, undefined, false, "shape"]);
    const patterns = choose(`${at} patterns`, [...Array(8), ["^x-"], ["^x-", "note$"], ["^y-"]]);
    return {
      ...schema,
      ...choose(`${at} check`, OBJECT_CHECKS),
      additionalProperties: rest === "shape" ? shape(`${at}/rest`, depth - 1) : rest,
      patternProperties:
        patterns && Object.fromEntries(patterns.map((key) => [key, shape(`${at}/${key}`, 0)])),
    };
  }

  function tagged(at: string, tag: string, depth: number) {
    const spelling = choose(`${at} tag's snake`, [undefined, "kind"]);
    const fallback = choose(`${at}/${tag} tag's default`, [undefined, tag]);
    return fields(`${at}/${tag}`, depth, {
      type: { const: tag, default: fallback, "x-snake-name": spelling },
    });
  }

  const Order = shape("order", 2);
  const usesPart = JSON.stringify(Order).includes(part);
  return usesPart ? { Order, [part]: shape("part", 2) } : { Order };
}

function defaultsFor(schema): unknown[] {
  const byType = {
    string: ["a", "aa"],
    number: [1, 2],
    integer: [1, 2],
    array: [[]],
    object: [{}],
  };
  return schema.enum ?? byType[schema.type] ?? (schema.anyOf ? [null] : []);
}

function isValid(schemas: Record<string, object>): boolean {
  try {
    modelOf(filesOf(schemas));
    return true;
  } catch (error) {
    if (error instanceof SchemaErrors) return false;
    throw error;
  }
}
