import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { modelOf, root } from "#support/generated-project";
import {
  anyOf,
  filesOf,
  integer,
  list,
  number,
  object,
  ref,
  string,
} from "#support/schema-builders";
import { COMPOUND_EDITS, SINGLE_EDITS } from "#support/schema-edits";
import { CAUTIOUS_EDITS, SHAPE_EDITS } from "#support/shape-edits";
import { readModel } from "../read/read-model.js";
import { loadSources } from "../read/sources.js";
import { compareModels } from "./compare-models.js";
import { SCHEMA_RULES } from "./rules.js";

const EDITS = [...SINGLE_EDITS, ...COMPOUND_EDITS, ...SHAPE_EDITS, ...CAUTIOUS_EDITS];
const diff = (before, after) => compareModels(modelOf(filesOf(before)), modelOf(filesOf(after)));
const brief = ({ type, path, rule, breaks }) =>
  [type.replace("shop/", ""), path, `${rule}:`, ...breaks].filter(Boolean).join(" ");

describe("compareModels", () => {
  it.each(EDITS)("%s", (_name, before, after, ...expected) => {
    expect(diff(before, after).map(brief)).toEqual(expected);
  });

  it("finds no change between two readings of Turnwire's schemas", () => {
    const read = () => readModel(loadSources(join(root, "schemas")));
    expect(compareModels(read(), read())).toEqual([]);
  });

  it("follows a type into another family", () => {
    const changes = diff({ Sku: number }, { "stock/Sku": integer });
    expect(changes.map(brief)).toEqual([
      "stock/Sku type-renamed: source",
      "stock/Sku number-made-integer: backward",
    ]);
  });

  it("looks into Turnwire's own types, which have no entry of their own", () => {
    const holding = (type) => ({ Order: object({ item: ref(`turnwire/schemas/chat/${type}`) }) });
    expect(diff(holding("Message"), holding("Message"))).toEqual([]);
    expect(diff(holding("TextContent"), holding("ImageContent")).map(brief)).toContain(
      "Order item.mimeType required-field-added: backward source",
    );
  });

  it("reports each field that was given another type", () => {
    const using = (type) => ({
      Order: object({ a: ref(type), b: ref(type) }),
      A: number,
      B: integer,
    });
    expect(diff(using("A"), using("B")).map(({ path }) => path)).toEqual(["a", "b"]);
  });

  it("starts a message with the path, and escapes a schema's control characters", () => {
    const using = (values) => ({ Order: object({ "a\u001b[2J": list({ enum: values }) }) });
    const [change] = diff(using(["x"]), using(["x", "\u009b\u202e\n"]));
    expect(change.message).toBe(
      String.raw`["a\u001b[2J"][]: may now be "\u009b\u202e\n"; exhaustive code will need a branch`,
    );
  });

  it.each([
    ["a new member", 'the member "cash" is added; exhaustive code will need a branch'],
    [
      "an open union grows",
      'the member "image" is added, which OLD reads as Unknown; exhaustive code will need a branch',
    ],
    [
      "a rename that does not list it",
      'paid: is probably "isPaid" renamed, and stored data loses that value; to keep reading it, add "x-former-names": ["isPaid"]',
    ],
    [
      "another check",
      'the "contains" check differs in its schema; the two cannot be compared, so a break is assumed',
    ],
  ])("words the change for: %s", (name, message) => {
    const [, before, after] = EDITS.find((edit) => edit[0] === name);
    expect(diff(before, after).at(-1).message).toBe(message);
  });

  it("gives up on two long chains of types, and assumes a break", () => {
    const chain = (name, last) =>
      Array.from({ length: 300 }, (_, i) => [
        `${name}${i}`,
        object({ next: i < 299 ? ref(`${name}${i + 1}`) : last }),
      ]);
    const chains = Object.fromEntries([...chain("A", number), ...chain("B", integer)]);
    const [change] = diff({ Order: ref("A0"), ...chains }, { Order: ref("B0"), ...chains });
    expect(change.breaks).toEqual(["backward", "forward", "source"]);
    expect(change.message).toContain("cannot be compared");
  });

  it("ends on a ring of overlapping unions in which every type changes", () => {
    const ring = (value) => {
      const link = (i) => ref(`T${i % 100}`);
      const types = Array.from({ length: 100 }, (_, i) => [
        `T${i}`,
        object({ value, next: anyOf(link(i + 1), link(i + 7)) }),
      ]);
      return Object.fromEntries(types);
    };
    const changes = diff(ring(number), ring(string));
    expect(changes.filter(({ rule }) => rule === "type-changed")).toHaveLength(100);
  });

  it("compares defaults that hold defaults without expanding them", () => {
    const level = (i) => ({ ...ref(`T${i + 1}`), default: {} });
    const diamond = Array.from({ length: 40 }, (_, i) => [
      `T${i}`,
      object({ a: level(i), b: level(i) }),
    ]);
    const using = (value) => ({
      ...Object.fromEntries(diamond),
      T40: object(),
      Order: object({ top: { ...ref("T0"), default: value } }),
    });
    expect(diff(using({}), using({ a: {} }))).toEqual([]);
  });

  it("tells apart two integers that round to one number", () => {
    const fixed = (digits) =>
      modelOf({ "shop/Id.schema.json": `{ "title": "Id", "const": ${digits} }` });
    const between = (...sides) => compareModels(...sides.map(fixed)).map(brief);
    expect(between("9007199254740993", "9007199254740992")).toEqual([
      "Id large-integer-changed: backward forward",
    ]);
    expect(between("9007199254740993", "9007199254740993")).toEqual([]);
  });

  it("cuts a long value", () => {
    const using = (text) => ({ Order: object({ note: { ...string, default: text } }) });
    const [change] = diff(using(""), using("x".repeat(5000)));
    expect(change.message).toMatch(/^note: the default was "", is now "x{79}…$/);
  });
});

describe("the rules", () => {
  it("each have a fixture", () => {
    const covered = EDITS.flatMap(([, , , ...changes]) => changes.map((c) => c.match(/(\S+):/)[1]));
    expect(new Set([...covered, "large-integer-changed"])).toEqual(
      new Set(Object.keys(SCHEMA_RULES)),
    );
  });
});
