import { OPERATION_RULES } from "./operations/rules.js";

export const BREAKS = ["backward", "forward", "source"] as const;

export type Break = (typeof BREAKS)[number];

/** The way that a value travels between a deployed client and a newer server. */
export type Direction = "request" | "reply";

/** An old client writes requests and reads replies, so only one kind of break can reach it. */
const IMPOSSIBLE = { request: "forward", reply: "backward" } as const;

export interface Rule {
  edit: string;
  breaks: Break[];
  /** What else it breaks, and when. */
  also?: Partial<Record<Break, string>>;
  /** Where its verdict in an operation's request or reply is not the usual one. */
  request?: Partial<Record<Break, boolean>>;
  reply?: Partial<Record<Break, boolean>>;
  /** Ends each of its messages. */
  advice?: string;
}

const NEEDS_BRANCH = "exhaustive code will need a branch";
const NOT_COMPARED = "the two cannot be compared, so a break is assumed";
const NOT_RULED_OUT = "this cannot be ruled out, so a break is assumed";

const WAS_CLOSED = "the object was closed";
const HAD_CHECKS = "the object had checks";
const NEW_REFUSES = "NEW refuses such a key's value, or reads it differently";
const OLD_REFUSES = "OLD refuses such a key's value";
const BY_VALUE = { backward: NEW_REFUSES, forward: OLD_REFUSES };
const KEY_LOST = "an old spelling is no longer read";
const KEY_UNKNOWN = "OLD does not know a new spelling";

/** A client's code only reads replies, and only builds requests. */
const STILL_COMPILES = { source: false };
/** The server takes all that it took, and breaks no promise of the old document. */
const STILL_ACCEPTED = { backward: false };
/** The client accepts the reply, but takes it to mean something else. */
const MISREAD = { forward: true };

export const SCHEMA_RULES = {
  "type-added": { edit: "A type is added", breaks: [] },
  "type-removed": {
    edit: "A type is removed or inlined",
    breaks: ["source"],
    also: { backward: "it was a top-level type and nothing takes its place" },
  },
  "type-renamed": { edit: "A type gets another name or family", breaks: ["source"] },
  "type-changed": {
    edit: "A value becomes another kind of value",
    breaks: ["backward", "forward", "source"],
  },
  "type-widened": {
    edit: "One type becomes a union, an enum a plain type, or a value any JSON",
    breaks: ["forward", "source"],
    advice: NEEDS_BRANCH,
    request: STILL_COMPILES,
  },
  "type-narrowed": {
    edit: "A plain type becomes an enum, or opaque JSON gets a type",
    breaks: ["backward", "source"],
    also: { forward: "it had checks, and now has fields" },
  },
  "fields-made-opaque": {
    edit: "Declared fields become opaque JSON, and so are no longer renamed or defaulted",
    breaks: ["backward", "forward", "source"],
    request: STILL_ACCEPTED,
  },

  "field-added": {
    edit: "An optional or defaulted field is added",
    breaks: [],
    also: { forward: WAS_CLOSED },
  },
  "required-field-added": {
    edit: "A required field is added",
    breaks: ["backward", "source"],
    also: { forward: WAS_CLOSED },
    reply: STILL_COMPILES,
  },
  "field-removed": {
    edit: "A field is removed",
    breaks: ["source"],
    also: {
      backward: "the object is closed",
      forward: "the field was required, or had a default in a reply",
    },
  },
  "field-renamed": {
    edit: "A field is renamed, but one of its keys is still read",
    breaks: ["source"],
    also: { backward: "`x-former-names` lacks an old spelling", forward: KEY_UNKNOWN },
  },
  "field-probably-renamed": {
    edit: "A field is removed, and another of the same shape is added",
    breaks: ["backward"],
    reply: MISREAD,
  },
  "former-name-added": { edit: "`x-former-names` gains a key that OLD did not read", breaks: [] },
  "former-name-removed": { edit: "`x-former-names` loses a key", breaks: ["backward"] },
  "snake-name-changed": {
    edit: "A field gets another snake_case key",
    breaks: ["source"],
    also: { backward: KEY_LOST, forward: KEY_UNKNOWN },
    request: { backward: true },
    reply: MISREAD,
  },
  "key-reassigned": {
    edit: "A key that spelled one field now spells another",
    breaks: ["backward", "forward"],
  },
  "field-made-required": {
    edit: "An optional or defaulted field becomes required",
    breaks: ["backward", "source"],
    reply: STILL_COMPILES,
  },
  "field-made-optional": {
    edit: "A required field becomes optional",
    breaks: ["forward", "source"],
    request: STILL_COMPILES,
  },
  "field-made-defaulted": { edit: "A required field becomes defaulted", breaks: ["forward"] },
  "default-added": {
    edit: "An optional field gets a default",
    breaks: ["backward"],
    request: STILL_ACCEPTED,
  },
  "default-removed": {
    edit: "A defaulted field becomes optional",
    breaks: ["backward", "source"],
    reply: MISREAD,
  },
  "default-changed": { edit: "A default gets another value", breaks: ["backward"], reply: MISREAD },

  "null-allowed": {
    edit: "`null` was refused, and is now a value",
    breaks: ["forward", "source"],
    request: STILL_COMPILES,
  },
  "null-refused": {
    edit: "`null` was a value, and is now refused",
    breaks: ["backward", "source"],
    reply: STILL_COMPILES,
  },
  "null-read-as-value": {
    edit: "`null` read as absent, and is now a value",
    breaks: ["backward", "source"],
    also: { forward: HAD_CHECKS },
    request: { backward: false, source: false },
    reply: MISREAD,
  },
  "null-read-as-absent": {
    edit: "`null` was a value, and now reads as absent",
    breaks: ["backward", "source"],
    also: { forward: HAD_CHECKS },
    reply: STILL_COMPILES,
  },

  "enum-value-added": {
    edit: "An `enum` or `const` gains a value",
    breaks: ["forward"],
    advice: NEEDS_BRANCH,
  },
  "enum-value-removed": {
    edit: "An `enum` or `const` loses a value",
    breaks: ["backward", "source"],
  },
  "known-value-added": {
    edit: "An open enum lists another value",
    breaks: [],
    advice: NEEDS_BRANCH,
  },
  "known-value-removed": { edit: "An open enum no longer lists a value", breaks: [] },
  "value-renamed": { edit: "An enum's value loses its name, or gets another", breaks: ["source"] },
  "union-member-added": {
    edit: "A union gains a member",
    breaks: ["forward"],
    advice: NEEDS_BRANCH,
  },
  "union-member-removed": { edit: "A union loses a member", breaks: ["backward", "source"] },
  "known-member-added": {
    edit: "A union gains a member whose values it already took, as an open union does",
    breaks: [],
    also: { source: "it was no union" },
    advice: NEEDS_BRANCH,
  },
  "known-member-removed": {
    edit: "A union loses a member whose values it still takes",
    breaks: ["source"],
  },
  "union-overlap-added": {
    edit: "A value that OLD takes may fit two members of NEW's `oneOf`",
    breaks: ["backward"],
    advice: NOT_RULED_OUT,
  },
  "union-overlap-removed": {
    edit: "A value that NEW takes may fit two members of OLD's `oneOf`",
    breaks: ["forward"],
    advice: NOT_RULED_OUT,
  },
  "union-order-changed": {
    edit: "Another member may be the first to fit a value, and reads it differently",
    breaks: ["backward"],
    advice: NOT_RULED_OUT,
  },
  "tag-reassigned": {
    edit: "A tag now selects another of the union's members",
    breaks: ["backward", "forward"],
  },
  "union-tag-changed": {
    edit: "Another key tells a union's members apart",
    breaks: ["backward", "forward", "source"],
  },

  "tuple-changed": {
    edit: "A list becomes a tuple or the reverse, or a tuple's items change in number",
    breaks: ["source"],
  },
  "bound-tightened": {
    edit: "`multipleOf`, or a bound on a number, a length or a count of keys, allows less",
    breaks: ["backward"],
  },
  "bound-loosened": { edit: "Such a bound allows more", breaks: ["forward"] },
  "number-made-integer": { edit: "A `number` becomes an `integer`", breaks: ["backward"] },
  "integer-made-number": { edit: "An `integer` becomes a `number`", breaks: ["forward"] },
  "integer-made-bigint": { edit: "An integer becomes a `bigint`", breaks: ["forward", "source"] },
  "bigint-made-integer": { edit: "A `bigint` becomes a number", breaks: ["backward", "source"] },
  "large-integer-changed": {
    edit: "A value or a bound past 2^53 changes only in digits that a double does not hold",
    breaks: ["backward", "forward"],
    advice: NOT_COMPARED,
  },
  "pattern-added": { edit: "A string gets a `pattern`", breaks: ["backward"] },
  "pattern-removed": { edit: "A string loses its `pattern`", breaks: ["forward"] },
  "pattern-changed": {
    edit: "A `pattern` gets another text",
    breaks: ["backward", "forward"],
    advice: NOT_COMPARED,
  },
  "format-added": { edit: "A string gets a `format` that is checked", breaks: ["backward"] },
  "format-removed": { edit: "A string loses such a `format`", breaks: ["forward"] },
  "format-changed": {
    edit: "One such `format` replaces another",
    breaks: ["backward", "forward"],
    advice: NOT_COMPARED,
  },
  "check-added": {
    edit: "A check, such as `uniqueItems`, `not` or `if`, is added",
    breaks: ["backward"],
  },
  "check-removed": { edit: "A check is removed", breaks: ["forward"] },
  "check-changed": {
    edit: "A check is edited, or a type that it refers to is",
    breaks: ["backward", "forward"],
    advice: NOT_COMPARED,
  },
  "checked-key-renamed": { edit: "A key that a check names is renamed", breaks: ["forward"] },

  "extra-keys-allowed": {
    edit: "A closed object's `additionalProperties` gets a schema",
    breaks: ["forward"],
  },
  "extra-keys-refused": { edit: "That schema becomes `false`", breaks: ["backward", "source"] },
  "key-pattern-added": { edit: "`patternProperties` gains a pattern", breaks: [], also: BY_VALUE },
  "key-pattern-removed": {
    edit: "`patternProperties` loses a pattern",
    breaks: ["source"],
    also: BY_VALUE,
  },
  "extra-key-declared": { edit: "An extra key becomes a field", breaks: [], also: BY_VALUE },
  "field-made-extra-key": {
    edit: "A field's key becomes an extra key",
    breaks: [],
    also: BY_VALUE,
  },
  "object-closed": { edit: "`additionalProperties: false` is added", breaks: ["backward"] },
  "object-opened": {
    edit: "`additionalProperties: false` is removed",
    breaks: [],
    reply: { forward: true },
  },
  "key-refused": {
    edit: "`x-removed` gains a key",
    breaks: [],
    also: { backward: "OLD accepted that key" },
  },
  "key-allowed": {
    edit: "`x-removed` loses a key",
    breaks: [],
    also: { forward: "it is now an extra key" },
  },
  "opaque-changed": { edit: "`x-opaque` changes on a list or map of plain values", breaks: [] },
  "secret-changed": { edit: "`writeOnly` is added or removed", breaks: [] },
  "deprecation-changed": { edit: "`deprecated` is added or removed", breaks: [] },
} satisfies Record<string, Rule>;

/** Every verdict. The ids are public and never change. */
const RULES = { ...SCHEMA_RULES, ...OPERATION_RULES };

export type RuleId = keyof typeof RULES;

/** Whether each of a rule's conditions holds. */
export type Conditions<Id extends RuleId> = (typeof RULES)[Id] extends { also: infer Also }
  ? [holds: Record<keyof Also, boolean>]
  : [];

/** Without a direction, the data may travel either way, or be stored. */
export function verdict(
  id: RuleId,
  directions: Direction[],
  holds: Partial<Record<Break, boolean>> = {},
): Break[] {
  const rule: Rule = RULES[id];
  return BREAKS.filter((kind) => {
    const isUsual = rule.breaks.includes(kind) || holds[kind];
    if (directions.length === 0) return isUsual;
    return directions.some((to) => rule[to]?.[kind] ?? (isUsual && kind !== IMPOSSIBLE[to]));
  });
}

export function withAdvice(id: RuleId, message: string): string {
  const { advice }: Rule = RULES[id];
  return advice ? `${message}; ${advice}` : message;
}
