import { describeType, describeValue } from "./describe.js";
import { createIssue, type Issue, type IssueCode, type Path } from "./issue.js";
import { definedEntries, type Fields, typeOf } from "./json.js";
import { MAX_ISSUES } from "./limits.js";
import { nearest } from "./nearest.js";
import {
  describeOutline,
  type FieldOutline,
  type Outline,
  resolve,
  sharesType,
} from "./outline.js";
import { attempt, REFUSED, type UnknownKeys } from "./read.js";

interface Place {
  path: Path;
  unknownKeys: UnknownKeys;
  secret?: boolean;
  /** Whether the nearest keys that show a spelling are snake_case. Missing keys follow them. */
  snake?: boolean;
}

type Faults = Generator<Issue, void>;

/** Says why a value was refused, with one issue for each fault. Valid data never comes here. */
export function explain(outline: Outline, value: unknown, unknownKeys: UnknownKeys): Issue[] {
  const issues: Issue[] = [];
  for (const issue of faults(outline, value, { path: [], unknownKeys })) {
    if (issues.length === MAX_ISSUES) {
      const detail = `there are more faults than the limit of ${MAX_ISSUES} issues`;
      issues[MAX_ISSUES - 1] = createIssue("limit_exceeded", [], detail);
      break;
    }
    issues.push(issue);
  }
  // Getters and inherited keys can make a value that is refused although its own keys are right.
  return issues.length > 0 ? issues : [createIssue("invalid_type", [], "expected plain JSON data")];
}

function* faults(named: Outline, value: unknown, place: Place): Faults {
  const outline = resolve(named);
  const { options, items, fields, enum: values } = outline;
  const option = options?.find((each) => sharesType(each, value));
  const mismatch = (code: IssueCode, expected = describeOutline(outline)): Issue => {
    const received = place.secret ? describeType(typeOf(value)) : describeValue(value);
    const detail = `expected ${expected}, got ${received}`;
    return createIssue(code, place.path, detail, { expected, received });
  };

  if (option) return yield* faults(option, value, place);
  if (values) {
    if (!values.includes(value as string)) yield mismatch("invalid_value");
    return;
  }
  if (options || !sharesType(outline, value)) return yield mismatch("invalid_type");
  const broken = outline.bounds?.find((bound) => !bound.holds(value as never));
  if (broken) yield mismatch(broken.code, broken.expected);
  if (fields) yield* objectFaults(outline, fields, value as Fields, place);
  if (items) {
    const entries = Array.isArray(value) ? value.entries() : definedEntries(value as Fields);
    for (const [key, item] of entries) yield* faults(items, item, inside(place, key));
  }
}

function* objectFaults(outline: Outline, fields: FieldOutline[], value: Fields, at: Place): Faults {
  const given = definedEntries(value);
  const telling = fields.find(({ keys }) => keys[1] && keys.some((key) => given.has(key)));
  const place = telling ? { ...at, snake: !given.has(telling.keys[0]) } : at;
  const spell = ({ keys }: FieldOutline): string => (place.snake && keys[1]) || keys[0];

  const [tag] = fields;
  const tagValue = tag && (given.get(tag.keys[0]) ?? given.get(spell(tag)));
  const member = outline.members?.[tag?.enum?.indexOf(tagValue as string) ?? -1];
  if (member) return yield* faults(member(), value, place);

  for (const field of fields) {
    const { keys, required } = field;
    const present = keys.filter((key) => given.has(key) && (required || value[key] !== null));
    const [key] = present;
    if (
      keys[1] &&
      keys.every((each) => given.has(each)) &&
      conflicts(outline, keys, value, place)
    ) {
      const detail = `differs from ${describeValue(keys[0])}, which is the same key; give only one`;
      yield createIssue("conflicting_keys", [...place.path, keys[1]], detail);
    } else if (key !== undefined) {
      yield* faults(field, value[key], inside(place, key, field.secret));
    } else if (required) {
      const expected = describeOutline(field);
      const detail = `missing; expected ${expected}`;
      yield createIssue("missing_key", [...place.path, spell(field)], detail, { expected });
    }
  }

  const refuses =
    place.unknownKeys === "reject" || (outline.closed && place.unknownKeys === "keep");
  if (outline.members || !refuses) return;
  for (const key of given.keys()) {
    if (fields.some(({ keys }) => keys.includes(key))) continue;
    const likely = nearest(key, fields.map(spell));
    const advice = likely === undefined ? "remove it" : `did you mean ${describeValue(likely)}?`;
    yield createIssue("unknown_key", [...place.path, key], `unknown key; ${advice}`);
  }
}

function conflicts({ read }: Outline, keys: string[], value: Fields, place: Place): boolean {
  const pair = Object.fromEntries(keys.map((key) => [key, value[key]]));
  const mode = place.unknownKeys === "strip" ? "strip" : "keep";
  return read !== undefined && attempt(read, pair, mode) === REFUSED;
}

function inside(place: Place, key: string | number, secret?: boolean): Place {
  return { ...place, path: [...place.path, key], secret: place.secret || secret };
}
