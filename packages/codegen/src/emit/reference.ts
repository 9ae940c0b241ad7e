import { renameKeys } from "../model/canonical.js";
import type {
  Definition,
  Family,
  Field,
  Json,
  NamedType,
  ObjectShape,
  Shape,
  UnionShape,
} from "../model/model.js";
import { typeId } from "../model/query.js";
import { sampleOf } from "../model/sample.js";
import { banner, type EmittedFile, type Emitter } from "./emitter.js";
import { code, inlineText, jsonBlock, table } from "./markdown.js";

/** An index, and a Markdown page for each family. */
export const emitReference: Emitter = ({ families }) => [
  page("README.md", "the schemas", index(families)),
  ...families.map((family) => page(`${family.name}.md`, `${family.name}/`, familyPage(family))),
];

type Block = string | false | undefined;

function page(path: string, source: string, blocks: Block[]): EmittedFile {
  return {
    path,
    text: `${[`<!-- ${banner(source)} -->`, ...blocks].filter(Boolean).join("\n\n")}\n`,
  };
}

function index(families: Family[]): Block[] {
  return [
    "# Reference",
    "Every type, by family. A key may be written in either spelling. Parsing fills in the default " +
      "of a key that is left out, and never renames anything inside an opaque value.",
    ...families.flatMap(({ name, types }) => [
      `## [${inlineText(name)}](${name}.md)`,
      table(
        ["Type", "Description"],
        types.map((type) => [link(type), inlineText(type.description?.split(/\n\s*\n/)[0] ?? "")]),
      ),
    ]),
  ];
}

function familyPage(family: Family): Block[] {
  return [
    `# The ${code(family.name)} family`,
    "[All types](README.md)",
    ...family.types.flatMap((type) => {
      const example = sampleOf(type);
      return [
        `## ${type.name}`,
        type.deprecated && "**Deprecated.**",
        ...(type.description?.split(/\n\s*\n/).map(inlineText) ?? []),
        ...definitionBlocks(type.definition, family),
        ...checkBlocks(type.definition),
        example !== undefined && jsonBlock(example),
      ];
    }),
  ];
}

function definitionBlocks(definition: Definition, from: Family): Block[] {
  if (definition.kind === "object") return objectBlocks(definition, from);
  if (definition.kind === "union") return unionBlocks(definition, from);
  return [`Type: ${describe(definition, from)}.`];
}

function checkBlocks({ checks = [] }: Definition): Block[] {
  return checks.map(({ schema }) => `It must also fit ${value(schema)}.`);
}

function objectBlocks({ fields, patterns, rest, closed }: ObjectShape, from: Family): Block[] {
  const rows = fields.map((field) => [
    code(field.name),
    code(field.snakeName),
    describe(field.shape, from),
    field.default === undefined
      ? field.presence
      : value(renameKeys(field.shape, field.default, "camel")),
    notes(field),
  ]);
  return [
    rows.length > 0
      ? table(["camelCase", "snake_case", "Type", "Default", "Description"], rows)
      : "An object with no fields.",
    ...patterns.map(
      ({ pattern, shape }) =>
        `A key that matches ${code(pattern)} holds: ${describe(shape, from)}.`,
    ),
    rest && `Any other key holds: ${describe(rest, from)}.`,
    closed && "Any other key is refused.",
  ];
}

function unionBlocks({ tag, tagRequired, members }: UnionShape, from: Family): Block[] {
  const snake = tag.snakeName === tag.name ? "" : ` (${code(tag.snakeName)})`;
  return [
    table(
      [`${code(tag.name)}${snake}, ${tagRequired ? "required" : "optional"}`, "Type"],
      members.map(({ type, tags }) => [tags.map(value).join(", "), link(type, from)]),
    ),
  ];
}

function notes({ description = "", deprecated, secret, formerNames, shape }: Field): string {
  const parts = [
    deprecated && "**Deprecated.**",
    secret && "**Secret.**",
    inlineText(description),
    formerNames.length > 0 && `Formerly ${formerNames.map(({ name }) => code(name)).join(", ")}.`,
    ...checkBlocks(shape),
  ];
  return parts.filter(Boolean).join(" ");
}

const CONSTRAINTS = {
  minimum: "≥",
  exclusiveMinimum: ">",
  maximum: "≤",
  exclusiveMaximum: "\\<",
  minLength: "length ≥",
  maxLength: "length ≤",
  minItems: "length ≥",
  maxItems: "length ≤",
  multipleOf: "multiple of",
  pattern: "matches",
  format: "format",
};

function describe(shape: Shape, from: Family): string {
  const inner = (items: Shape): string => {
    const isChoice = items.kind === "either" || (items.kind === "enum" && items.values.length > 1);
    return isChoice ? `(${describe(items, from)})` : describe(items, from);
  };
  switch (shape.kind) {
    case "ref":
      return link(shape.target, from);
    case "enum":
      return shape.values.map(value).join(" or ");
    case "either":
      return shape.options.map((option) => describe(option, from)).join(" or ");
    case "any":
      return "any JSON";
    case "array":
      return `${shape.opaque ? "opaque " : ""}list${constraints(shape)} of ${inner(shape.items)}`;
    case "never":
      return "no value";
    case "tuple": {
      const rest = shape.items.kind === "never" ? [] : [`then any number of ${inner(shape.items)}`];
      return `tuple${constraints(shape)} of ${[...shape.prefixItems.map(inner), ...rest].join(", ")}`;
    }
    case "map":
      if (shape.values.kind === "any") return "opaque object";
      return `${shape.opaque ? "opaque " : ""}map of ${inner(shape.values)}`;
    case "string": {
      const known = shape.knownValues
        ? `, such as ${shape.knownValues.map(value).join(" or ")}`
        : "";
      return `string${constraints(shape)}${known}`;
    }
    case "number":
    case "integer":
    case "boolean":
    case "null":
      return shape.kind + constraints(shape);
  }
}

function constraints(shape: Shape): string {
  const stated = new Map(Object.entries(shape));
  const parts = Object.entries(CONSTRAINTS).flatMap(([keyword, words]) => {
    const bound: unknown = stated.get(keyword);
    return bound === undefined ? [] : `${words} ${typeof bound === "string" ? code(bound) : bound}`;
  });
  if ("uniqueItems" in shape) parts.push("no repeats");
  return parts.length > 0 ? ` (${parts.join(", ")})` : "";
}

function link(type: NamedType, from?: Family): string {
  const { name, family } = type;
  if (family.external) return `Turnwire's ${code(typeId(type))}`;
  const label = from && from !== family ? inlineText(typeId(type)) : name;
  return `[${label}](${family === from ? "" : `${family.name}.md`}#${name.toLowerCase()})`;
}

function value(json: Json): string {
  return code(JSON.stringify(json));
}
