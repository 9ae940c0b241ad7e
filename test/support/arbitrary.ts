import fc from "fast-check";
import type {
  Definition,
  Json,
  NamedType,
  NumberShape,
  ObjectShape,
  StringShape,
} from "../../packages/codegen/src/model/model.js";
import { isRecursive } from "../../packages/codegen/src/model/query.js";

type Values = fc.Arbitrary<Json>;

/** How often a value may pass through recursive types before it takes the shortest way out. */
const RECURSION = 3;
/** How many items a list or a map has beyond the fewest allowed. */
const SPARE_ITEMS = 3;
/** How far from its lower bound an upper bound on a length is still tried. */
const REACH = 300;

const character = fc.oneof(
  { arbitrary: fc.string({ minLength: 1, maxLength: 1 }), weight: 5 },
  { arbitrary: fc.constantFrom("é", "字", "😀", "\n", '"', "\\", "\u0000", "\u2028"), weight: 1 },
);
const dataKey = fc.oneof(
  fc.constantFrom("camelKey", "snake_key", "type", "__proto__", "constructor"),
  fc.string({ unit: character, maxLength: 6 }),
);
const anyJson = fc
  .jsonValue({ maxDepth: 2 })
  .map((value): Json => JSON.parse(JSON.stringify(value)));

/** Valid camelCase inputs, with declared keys only, that survive a trip through JSON text. */
export function arbitraryOf(definition: Definition): Values {
  const built = new Map<NamedType, Values[]>();

  function named(type: NamedType, fuel: number): Values {
    const byFuel = built.get(type) ?? [];
    built.set(type, byFuel);
    byFuel[fuel] ??= values(type.definition, fuel);
    return byFuel[fuel] as Values;
  }

  function values(shape: Definition, fuel: number): Values {
    switch (shape.kind) {
      case "ref":
        return named(shape.target, isRecursive(shape.target) ? Math.max(fuel - 1, 0) : fuel);
      case "object":
        return objects(shape, fuel);
      case "union":
        return fc.oneof(
          ...affordable(shape.members, ({ type }) => type.definition, fuel).map(({ type, tags }) =>
            fc
              .tuple(values({ kind: "ref", target: type }, fuel), fc.constantFrom(...tags))
              .map(([value, tag]) => ({ [shape.tag.name]: tag, ...(value as object) })),
          ),
        );
      case "either":
        return fc.oneof(
          ...affordable(shape.options, (each) => each, fuel).map((each) => values(each, fuel)),
        );
      case "array": {
        const { minItems = 0, maxItems } = shape;
        if (fuel === 0 && minItems === 0) return fc.constant(null).map(() => []);
        return lists(values(shape.items, fuel), minItems, fuel === 0 ? minItems : maxItems);
      }
      case "map":
        if (fuel === 0) return fc.constant(null).map(() => ({}));
        return lists(fc.tuple(dataKey, values(shape.values, fuel)), 0).map(Object.fromEntries);
      case "string":
        return strings(shape);
      case "number":
      case "integer":
        return numbers(shape);
      case "enum":
        return fc.constantFrom(...shape.values);
      case "boolean":
        return fc.boolean();
      case "null":
        return fc.constant(null);
      case "any":
        return anyJson;
    }
  }

  function objects({ fields }: ObjectShape, fuel: number): Values {
    const entries = fields
      .filter(({ presence }) => fuel > 0 || presence === "required")
      .map(({ name, shape, presence }) => {
        const entry = values(shape, fuel).map((value) => [name, value] as const);
        return presence === "required" ? entry : fc.option(entry, { freq: 3 });
      });
    return fc.tuple(...entries).map((all) => Object.fromEntries(all.filter((e) => e !== null)));
  }

  if (leastDepth(definition) === Infinity) throw new Error("No finite value has this shape");
  return values(definition, RECURSION);
}

function affordable<Option>(
  options: Option[],
  shapeOf: (option: Option) => Definition,
  fuel: number,
): Option[] {
  if (fuel > 0) return options;
  const depths = options.map((option) => leastDepth(shapeOf(option)));
  return options.filter((_, index) => depths[index] === Math.min(...depths));
}

/** The depth of the shallowest value. */
function leastDepth(shape: Definition, inside: Definition[] = []): number {
  if (inside.includes(shape)) return Infinity;
  const depthOf = (inner: Definition): number => 1 + leastDepth(inner, [...inside, shape]);
  switch (shape.kind) {
    case "ref":
      return depthOf(shape.target.definition);
    case "object":
      return Math.max(
        0,
        ...shape.fields.map((f) => (f.presence === "required" ? depthOf(f.shape) : 0)),
      );
    case "union":
      return Math.min(...shape.members.map(({ type }) => depthOf(type.definition)));
    case "either":
      return Math.min(...shape.options.map(depthOf));
    case "array":
      return shape.minItems ? depthOf(shape.items) : 0;
    default:
      return 0;
  }
}

/** Mostly short, and now and then as long as allowed. */
function lists<Item>(
  item: fc.Arbitrary<Item>,
  minLength: number,
  limit = Infinity,
  spare = SPARE_ITEMS,
): fc.Arbitrary<Item[]> {
  const short = fc.array(item, { minLength, maxLength: Math.min(limit, minLength + spare) });
  if (limit - minLength > REACH) return short;
  return fc.oneof(
    { arbitrary: short, weight: 4 },
    { arbitrary: fc.array(item, { minLength: limit, maxLength: limit }), weight: 1 },
  );
}

function strings({ minLength = 0, maxLength = Infinity, pattern }: StringShape): Values {
  if (pattern === undefined) {
    return lists(character, minLength, maxLength, 10).map((characters) => characters.join(""));
  }
  // fast-check cannot build from a lookaround or a word boundary, so those only filter.
  const buildable = new RegExp(pattern.replace(/\(\?<?[=!][^()]*\)|(?<!\\)\\b/gi, ""), "u");
  const exact = new RegExp(pattern, "u");
  const candidates = fc.oneof(
    ...(["xsmall", "small", "medium"] as const).map((size) =>
      fc.stringMatching(buildable, { size }),
    ),
  );
  return fitting(candidates, pattern, (text) => {
    const { length } = [...text];
    return length >= minLength && length <= maxLength && exact.test(text);
  });
}

function numbers(shape: NumberShape): Values {
  const { minimum = -Infinity, exclusiveMinimum = -Infinity } = shape;
  const { maximum = Infinity, exclusiveMaximum = Infinity } = shape;
  const largest = shape.kind === "integer" ? Number.MAX_SAFE_INTEGER : Number.MAX_VALUE;
  const min = Math.max(minimum, exclusiveMinimum, -largest);
  const max = Math.min(maximum, exclusiveMaximum, largest);
  const edges = [min, max, 0].filter((edge) => Math.abs(edge) < largest);
  const candidates = fc
    .oneof(
      fc.constantFrom(...edges.flatMap((edge) => [-1, -0.5, 0, 0.5, 1].map((by) => edge + by))),
      fc.integer({ min: -1000, max: 1000 }),
      fc.double({ min, max, noNaN: true }),
    )
    .map((value) => (shape.kind === "integer" ? Math.round(value) : value) || 0);
  return fitting(
    candidates,
    JSON.stringify(shape),
    (value) => value >= min && value <= max && value > exclusiveMinimum && value < exclusiveMaximum,
  );
}

/** A filter that nothing passes would never return, so this one throws instead. */
function fitting<Value>(
  candidates: fc.Arbitrary<Value>,
  label: string,
  fits: (value: Value) => boolean,
): fc.Arbitrary<Value> {
  const found = [10, 2000].some((numRuns) =>
    fc.sample(candidates, { seed: 1, numRuns }).some(fits),
  );
  if (!found) throw new Error(`Found no value for ${label}`);
  return candidates.filter(fits);
}
