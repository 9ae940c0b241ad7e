import { renameKeys } from "../../model/canonical.js";
import type {
  Definition,
  Field,
  NamedType,
  ObjectShape,
  Shape,
  Spelling,
  TupleShape,
  UnionShape,
} from "../../model/model.js";
import { fieldAt, holdsDefaults, holdsRenamedKeys, keyIn, resolve } from "../../model/query.js";
import type { EmittedFile, Emitter } from "../emitter.js";
import { derivedName, indexFile, Module } from "./module.js";
import { docComment, keyOf, literal } from "./syntax.js";

/** Each type is declared three times: `X`, `XInput` and `XSnake`. */
interface Variant {
  suffix: string;
  spelling: Spelling;
  /** Whether the keys that have defaults are always present. */
  filled: boolean;
  /** Whether it needs a declaration of its own, or is the same type as `X`. */
  differs(definition: Definition): boolean;
  describe(type: NamedType): string | undefined;
}

const VARIANTS: Variant[] = [
  {
    suffix: "",
    spelling: "camel",
    filled: true,
    differs: () => true,
    describe: (type) => type.description,
  },
  {
    suffix: "Input",
    spelling: "camel",
    filled: false,
    differs: holdsDefaults,
    describe: (type) => `{@link ${type.name}}, in which keys with a default may be left out.`,
  },
  {
    suffix: "Snake",
    spelling: "snake",
    filled: true,
    differs: holdsRenamedKeys,
    describe: (type) => `{@link ${type.name}} with snake_case keys.`,
  },
];

export const emitTypes: Emitter = async ({ families }) => [
  ...families.map((family) => indexFile(family, () => "type *")),
  ...(await Promise.all(families.flatMap((family) => family.types).map(typeFile))),
];

function typeFile(type: NamedType): Promise<EmittedFile> {
  const module = new Module(type, "types");
  const declarations = VARIANTS.map((variant) => {
    const comment = docComment(lines(variant.describe(type), type.deprecated && "@deprecated"));
    return comment + new TypeWriter(module, variant).declaration();
  });
  return module.file(declarations.join("\n\n"));
}

class TypeWriter {
  constructor(
    private readonly module: Module,
    private readonly variant: Variant,
  ) {}

  declaration(): string {
    const { type } = this.module;
    const { definition } = type;
    const name = derivedName(type, this.variant.suffix);
    if (!this.variant.differs(definition)) return `export type ${name} = ${type.name};`;
    if (definition.kind === "object")
      return `export interface ${name} {\n${this.members(definition)}}`;
    if (definition.kind === "map") return `export interface ${name} ${this.type(definition)}`;
    return `export type ${name} = ${definition.kind === "union" ? this.union(definition) : this.type(definition)};`;
  }

  /** The formatter removes the parentheses that are not needed. */
  private type(shape: Shape): string {
    switch (shape.kind) {
      case "ref":
        return this.nameOf(shape.target);
      case "string":
        // The intersection keeps the editor from reducing the known values to `string`.
        return shape.knownValues
          ? `${shape.knownValues.map(literal).join(" | ")} | (string & {})`
          : "string";
      case "integer":
        return "number";
      case "enum":
        return shape.values.map(literal).join(" | ");
      case "array":
        return `(${this.type(shape.items)})[]`;
      case "tuple":
        return this.tuple(shape);
      case "map":
        return `{\n[k: string]: ${this.type(shape.values)};\n}`;
      case "either":
        return anyOf(shape.options.map((option) => this.type(option)));
      case "any":
        return "unknown";
      case "number":
      case "boolean":
      case "null":
      case "never":
        return shape.kind;
    }
  }

  private tuple({ prefixItems, items, minItems = 0 }: TupleShape): string {
    const first = prefixItems.map(
      (item, index) => `(${this.type(item)})${index < minItems ? "" : "?"}`,
    );
    return `[${[...first, ...(items.kind === "never" ? [] : [`...(${this.type(items)})[]`])].join(", ")}]`;
  }

  private members({ fields, patterns, rest }: ObjectShape): string {
    const declared = fields.map((field) => this.field(field)).join("");
    const undeclared = patterns.map(({ shape }) => shape).concat(rest ?? []);
    if (undeclared.length === 0) return declared;
    // TypeScript applies an index signature to the declared keys too.
    const types = [...undeclared, ...fields.map(({ shape }) => shape)].map((shape) =>
      this.type(shape),
    );
    if (!fields.every((field) => this.isPresent(field))) types.push("undefined");
    return `${declared}[k: string]: ${anyOf(types)};\n`;
  }

  private field(field: Field): string {
    const { spelling } = this.variant;
    const { shape, default: fallback = field.documentedDefault } = field;
    const isShown = fallback !== undefined && field.presence !== "required";
    const comment = lines(
      field.description,
      isShown && `@default ${JSON.stringify(renameKeys(shape, fallback, spelling))}`,
      field.deprecated && "@deprecated",
    );
    const key = keyOf(keyIn(spelling, field)) + (this.isPresent(field) ? "" : "?");
    return `${docComment(comment)}${key}: ${this.type(shape)};\n`;
  }

  /** A member may leave out its tag when it stands alone, but not in a union that requires it. */
  private union({ tag, tagRequired, members }: UnionShape): string {
    const types = members.map(({ type, tags }) => {
      const member = resolve(type.definition);
      const field = member.kind === "object" ? fieldAt(member, tag.name) : undefined;
      const hasTag = member.kind === "union" ? member.tagRequired : field && this.isPresent(field);
      if (hasTag || !tagRequired) return this.nameOf(type);
      const tagged = `{ ${keyOf(keyIn(this.variant.spelling, tag))}: ${tags.map(literal).join(" | ")} }`;
      return `(${this.nameOf(type)} & ${tagged})`;
    });
    return types.join(" | ");
  }

  private isPresent({ presence }: Field): boolean {
    return presence === "required" || (presence === "defaulted" && this.variant.filled);
  }

  private nameOf(type: NamedType): string {
    const name = derivedName(type, this.variant.suffix);
    const isSibling = type.family === this.module.type.family;
    return isSibling
      ? this.module.exportOf(type, name)
      : `${this.module.family(type.family)}.${name}`;
  }
}

/** `unknown` does not absorb the other types here, so that every import stays in use. */
function anyOf(types: string[]): string {
  return [...new Set(types)].join(" | ");
}

function lines(...texts: (string | false | undefined)[]): string {
  return texts.filter(Boolean).join("\n");
}
