import type { Definition, Json, ObjectShape } from "../../packages/codegen/src/model/model.js";
import {
  children,
  fieldAt,
  nullMeansAbsent,
  resolve,
  undeclaredShapeAt,
} from "../../packages/codegen/src/model/query.js";
import { firstError } from "../../packages/codegen/src/model/validate.js";
import { seededRandom } from "./seeded-random.js";

/** One value in camelCase without nulls for absent keys, and as a writer may send it. */
type Sample = [plain: Json, sent: Json];

const STRINGS = [
  "",
  "a",
  "aa",
  "b",
  "bb",
  "c",
  "2026-01-31",
  "0b5c6a3e-7d1f-4c29-9a48-5e2f8d7c1b60",
];
const NUMBERS = [-1, -0.5, 0, 0.5, 1, 1.5, 2, 3, 4];
const OTHERS = [true, null, [], ["a"], {}, { note: 1 }];
const EXTRA_KEYS = ["note", "itemId", "item_id", "x-a", "y-a", "x-note"];
const MAX_DEPTH = 6;
const ATTEMPTS = 4;

/**
 * Values as writers send them: with declared keys only, in either spelling, and with Python's
 * nulls. They come from a few scalars, so that they often fit other schemas too.
 */
export function writtenValues(root: Definition, count: number): Json[] {
  const roll = seededRandom(1);
  const pick = <Item>(items: Item[]): Item => items[roll() % items.length];

  function valid(definition: Definition, depth: number): Sample | undefined {
    const shape = resolve(definition);
    for (let left = depth > MAX_DEPTH ? 0 : ATTEMPTS; left > 0; left--) {
      const sample = candidate(shape, depth + 1);
      if (!sample) return undefined;
      if (!firstError(shape, sample[0], "camel")) return sample;
    }
    return undefined;
  }

  function candidate(shape: Definition, depth: number): Sample | undefined {
    const oneOf = (values: Json[]): Sample => Array(2).fill(pick(values)) as Sample;
    switch (shape.kind) {
      case "object":
        return objectOf(shape, depth);
      case "map":
        return objectOf({ fields: [], patterns: [], rest: shape.values }, depth);
      case "union":
      case "either":
        return valid(pick(children(shape)), depth - 1);
      case "array":
      case "tuple": {
        const shapes = children(shape);
        const length = Math.max(shape.minItems ?? 0, pick([0, 1, 1, 2, 3]));
        const items = Array.from({ length }, (_, i) => valid(shapes[i] ?? shape.items, depth));
        return [0, 1].map((form) => items.filter(Boolean).map((item) => item[form])) as Sample;
      }
      case "string":
        return oneOf(STRINGS);
      case "number":
      case "integer":
        return oneOf(NUMBERS);
      case "enum":
        return oneOf(shape.values);
      case "boolean":
        return oneOf([true, false]);
      case "null":
        return oneOf([null]);
      default:
        return oneOf(pick([STRINGS, NUMBERS, OTHERS]));
    }
  }

  function objectOf(object: ObjectShape, depth: number): Sample {
    const [plain, sent] = [{}, {}];
    const isPython = pick([true, false]);
    for (const field of object.fields) {
      const isPresent = field.presence === "required" || pick([true, true, false]);
      const [value, sentValue] = (isPresent && valid(field.shape, depth)) || [];
      const key = isPython ? field.snakeName : field.name;
      if (value !== undefined && !(value === null && nullMeansAbsent(field))) {
        [plain[field.name], sent[key]] = [value, sentValue];
      } else if (isPython && nullMeansAbsent(field) && pick([true, false])) {
        sent[key] = null;
      }
    }
    for (const key of Array.from({ length: pick([0, 1, 2]) }, () => pick(EXTRA_KEYS))) {
      const shape = !fieldAt(object, key) && undeclaredShapeAt(object, key);
      const sample = shape && valid(shape, depth);
      if (sample) [plain[key], sent[key]] = sample;
    }
    return [plain, sent];
  }

  return Array.from({ length: count }, () => valid(root, 0)).flatMap((sample) => sample ?? []);
}
