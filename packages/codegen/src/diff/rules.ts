export const BREAKS = ["backward", "forward", "source"] as const;

export type Break = (typeof BREAKS)[number];

export interface Rule {
  edit: string;
  breaks: Break[];
  /** What else it breaks, and when. */
  also?: Partial<Record<Break, string>>;
}

const WAS_CLOSED = "the object was closed";
const KEY_LOST = "an old spelling is no longer read";
const KEY_UNKNOWN = "OLD does not know a new spelling, and requires the field or is closed";

/** Every verdict. The ids are public and never change. */
export const RULES = {
  "type-added": { edit: "A type is added", breaks: [] },
  "type-removed": {
    edit: "A type is removed or inlined",
    breaks: ["source"],
    also: { backward: "it had its own file and nothing takes its place" },
  },
  "type-renamed": { edit: "A type gets another name or family", breaks: ["source"] },
  "type-changed": {
    edit: "A value becomes another kind of value",
    breaks: ["backward", "forward", "source"],
  },
  "type-widened": {
    edit: "One type becomes a union, an enum a plain type, or a value any JSON",
    breaks: ["forward", "source"],
  },
  "type-narrowed": {
    edit: "A plain type becomes an enum, or opaque JSON gets a type",
    breaks: ["backward", "source"],
  },
  "fields-made-opaque": {
    edit: "Declared fields become opaque JSON, and so are no longer respelled or defaulted",
    breaks: ["backward", "forward", "source"],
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
  },
  "field-removed": {
    edit: "A field is removed",
    breaks: ["source"],
    also: { backward: "the object is closed", forward: "the field was required" },
  },
  "field-renamed": {
    edit: "A field is renamed, but keeps one of its spellings",
    breaks: ["backward", "source"],
    also: { forward: KEY_UNKNOWN },
  },
  "snake-name-changed": {
    edit: "A field gets another snake_case key",
    breaks: ["source"],
    also: { backward: KEY_LOST, forward: KEY_UNKNOWN },
  },
  "key-reassigned": {
    edit: "A key that spelled one field now spells another",
    breaks: ["backward", "forward"],
  },
  "field-made-required": {
    edit: "An optional or defaulted field becomes required",
    breaks: ["backward", "source"],
  },
  "field-made-optional": {
    edit: "A required field becomes optional",
    breaks: ["forward", "source"],
  },
  "field-made-defaulted": { edit: "A required field becomes defaulted", breaks: ["forward"] },
  "default-added": { edit: "An optional field gets a default", breaks: ["backward"] },
  "default-removed": { edit: "A defaulted field becomes optional", breaks: ["backward", "source"] },
  "default-changed": { edit: "A default gets another value", breaks: ["backward"] },

  "null-allowed": { edit: "`null` was refused, and is now a value", breaks: ["forward", "source"] },
  "null-refused": {
    edit: "`null` was a value, and is now refused",
    breaks: ["backward", "source"],
  },
  "null-read-as-value": {
    edit: "`null` read as absent, and is now a value",
    breaks: ["backward", "source"],
  },
  "null-read-as-absent": {
    edit: "`null` was a value, and now reads as absent",
    breaks: ["backward", "source"],
  },

  "enum-value-added": { edit: "An `enum` or `const` gains a value", breaks: ["forward"] },
  "enum-value-removed": {
    edit: "An `enum` or `const` loses a value",
    breaks: ["backward", "source"],
  },
  "union-member-added": { edit: "A union gains a member", breaks: ["forward"] },
  "union-member-removed": { edit: "A union loses a member", breaks: ["backward", "source"] },
  "union-tag-changed": {
    edit: "Another key tells a union's members apart",
    breaks: ["backward", "forward", "source"],
  },

  "bound-tightened": {
    edit: "A bound on a number, a string's length or a list's length admits less",
    breaks: ["backward"],
  },
  "bound-loosened": { edit: "Such a bound admits more", breaks: ["forward"] },
  "number-made-integer": { edit: "A `number` becomes an `integer`", breaks: ["backward"] },
  "integer-made-number": { edit: "An `integer` becomes a `number`", breaks: ["forward"] },
  "pattern-added": { edit: "A string gets a `pattern`", breaks: ["backward"] },
  "pattern-removed": { edit: "A string loses its `pattern`", breaks: ["forward"] },
  "pattern-changed": { edit: "A `pattern` gets another text", breaks: ["backward", "forward"] },

  "object-closed": { edit: "`additionalProperties: false` is added", breaks: [] },
  "object-opened": { edit: "`additionalProperties: false` is removed", breaks: [] },
  "opaque-changed": { edit: "`x-opaque` changes on a list or map of plain values", breaks: [] },
  "secret-changed": { edit: "`writeOnly` is added or removed", breaks: [] },
  "deprecation-changed": { edit: "`deprecated` is added or removed", breaks: [] },
} satisfies Record<string, Rule>;

export type RuleId = keyof typeof RULES;

/** Whether each of a rule's conditions holds. */
export type Conditions<Id extends RuleId> = (typeof RULES)[Id] extends { also: infer Also }
  ? [holds: Record<keyof Also, boolean>]
  : [];

export function verdict(id: RuleId, holds: Partial<Record<Break, boolean>> = {}): Break[] {
  const { breaks }: Rule = RULES[id];
  return BREAKS.filter((kind) => breaks.includes(kind) || holds[kind]);
}
