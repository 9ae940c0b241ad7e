// quicktype's index would load every language and its schema reader: three times the time.
import type { ForbiddenWordsInfo } from "quicktype-core/dist/ConvenienceRenderer.js";
import {
  GoRenderer,
  GoTargetLanguage,
  goOptions,
} from "quicktype-core/dist/language/Golang/index.js";
import { funPrefixNamer, type Name, type Namer } from "quicktype-core/dist/Naming.js";
import type { RenderContext } from "quicktype-core/dist/Renderer.js";
import { getOptionValues } from "quicktype-core/dist/RendererOptions/index.js";
import type { Sourcelike } from "quicktype-core/dist/Source.js";
import {
  ArrayType,
  type ClassType,
  type EnumType,
  MapType,
  type Type,
  UnionType,
} from "quicktype-core/dist/Type/Type.js";
import { nullableFromUnion, removeNullFromUnion } from "quicktype-core/dist/Type/TypeUtils.js";
import type { Definition, Family, ObjectShape, UnionShape } from "../../model/model.js";
import { leafMembers } from "../../model/query.js";
import { definitionKind, goGraph } from "./go-graph.js";
import { goLiteral, structTag } from "./go-syntax.js";

/** The declarations of one package, without its `package` line. */
export function renderGo(family: Family): string {
  const files = new LosslessGo().renderGraphAndSerialize(
    goGraph(family),
    "types.go",
    false,
    undefined,
    {},
  );
  return [...files.values()].map(({ lines }) => lines.join("\n").trimStart()).join("");
}

class LosslessGo extends GoTargetLanguage {
  protected override makeRenderer(context: RenderContext): GoRenderer {
    return new LosslessGoRenderer(this, context, getOptionValues(goOptions, {}));
  }
}

const METHODS = ["MarshalJSON", "UnmarshalJSON"];
const PRIMITIVES = new Map([
  ["bool", "bool"],
  ["integer", "int64"],
  ["double", "float64"],
  ["string", "string"],
]);

/**
 * quicktype's own Go loses data: `omitempty` drops `{}` and `[]`, unknown keys vanish, and null
 * becomes absent. This keeps its type graph and naming, and gives each struct the JSON methods
 * of `json.go`.
 */
class LosslessGoRenderer extends GoRenderer {
  /** Types keep the names that they have in every other language. */
  protected override makeNamedTypeNamer(): Namer {
    return funPrefixNamer("types", (raw) =>
      /^[A-Z][A-Za-z\d]*$/.test(raw) ? raw : this.exported(raw),
    );
  }

  protected override namerForObjectProperty(): Namer {
    return funPrefixNamer("fields", (raw) => (this.topLevels.has(raw) ? raw : this.exported(raw)));
  }

  protected override forbiddenForObjectProperties(): ForbiddenWordsInfo {
    return { names: ["Extra", ...METHODS], includeGlobalForbidden: false };
  }

  protected override makeTopLevelDependencyNames(): [] {
    return [];
  }

  /** Constants share the package's namespace, so each starts with its type's name. */
  protected override makeNameForEnumCase(type: EnumType, name: Name, value: string): Name {
    return super.makeNameForEnumCase(type, name, `${type.getCombinedName()} ${value}`, undefined);
  }

  protected override emitSourceStructure(): void {
    if ([...this.topLevels.values()].some((type) => definitionOf(type)?.kind === "object")) {
      this.emitLine('import "encoding/json"');
    }
    this.forEachObject("leading-and-interposing", (type: ClassType, name: Name) => {
      const shape = definitionOf(type);
      if (shape?.kind === "object") this.emitObject(type, name, shape);
      if (shape?.kind === "union") this.emitTaggedUnion(type, name, shape);
    });
    this.forEachUnion("leading-and-interposing", (type, name) => this.emitEither(type, name));
    this.forEachEnum("leading-and-interposing", (type, name) => this.emitConstants(type, name));
    this.forEachTopLevel("none", (type, name) => {
      const target = this.typeOf(type);
      if (target === name) return;
      this.ensureBlankLine();
      this.emitLine("type ", name, " = ", target);
    });
  }

  private emitObject(type: ClassType, name: Name, { fields }: ObjectShape): void {
    const byKey = new Map(fields.map((field) => [field.name, field]));
    this.emitStructOf(type, name, () => {
      this.forEachClassProperty(type, "interposing", (fieldName, key, property) => {
        const field = byKey.get(key);
        const goType = property.isOptional
          ? this.nilable(property.type)
          : this.typeOf(property.type);
        this.emitDescription(this.descriptionForClassProperty(type, key));
        this.emitLine(fieldName, " ", goType, " ", field ? structTag(field) : "");
      });
      if (fields.length > 0) this.ensureBlankLine();
      this.emitLine("// Keys that no field holds. They are written back as they came.");
      this.emitLine('Extra map[string]json.RawMessage `json:"-"`');
    });
    this.emitMethods(name, "unmarshalObject(data, x)", "marshalObject(x)");
  }

  private emitTaggedUnion(type: ClassType, name: Name, union: UnionShape): void {
    const variants: [Name, Type][] = [];
    const tags: Sourcelike[] = [];
    const members = leafMembers(union);
    this.forEachClassProperty(type, "none", (fieldName, _, property) => {
      const values = members[variants.length]?.tags ?? [];
      variants.push([fieldName, property.type]);
      tags.push(["{&x.", fieldName, `, []any{${values.map(goLiteral).join(", ")}}},`]);
    });
    this.emitVariants(type, name, variants);
    this.ensureBlankLine();
    this.emitBraces(["func (x *", name, ") union() union "], () => {
      const keys = [union.tag.name, union.tag.snakeName].map(goLiteral).join(", ");
      this.emitBraces(
        `return union{${keys}, []member`,
        () => {
          for (const line of tags) this.emitLine(line);
        },
        "}",
      );
    });
    this.emitMethods(name, "x.union().unmarshal(data)", "x.union().marshal()");
  }

  private emitEither(type: UnionType, name: Name): void {
    const variants: [Name, Type][] = [];
    const [, options] = removeNullFromUnion(type);
    this.forEachUnionMember(type, options, "none", null, (fieldName, option) => {
      variants.push([fieldName, option]);
    });
    this.emitVariants(type, name, variants);
    const nullable = options.size < type.members.size;
    this.emitMethods(
      name,
      `unmarshalEither(data, x, ${nullable})`,
      `marshalEither(x, ${nullable})`,
    );
  }

  private emitConstants(type: EnumType, name: Name): void {
    const rows: Sourcelike[][] = [];
    this.forEachEnumCase(type, "none", (caseName, value) => {
      rows.push([
        [caseName, " "],
        [name, " = ", goLiteral(value)],
      ]);
    });
    this.emitDescription(this.descriptionForType(type));
    this.emitLine("type ", name, " string");
    this.ensureBlankLine();
    this.emitLine("const (");
    this.indent(() => this.emitTable(rows));
    this.emitLine(")");
  }

  private emitVariants(type: Type, name: Name, variants: [Name, Type][]): void {
    this.emitStructOf(type, name, () => {
      this.emitLine("// Only one field is set.");
      this.emitTable(variants.map(([field, option]) => [[field, " "], this.nilable(option)]));
    });
  }

  private emitStructOf(type: Type, name: Name, emitFields: () => void): void {
    this.emitDescription(this.descriptionForType(type));
    this.emitBraces(["type ", name, " struct "], emitFields);
  }

  private emitMethods(name: Name, unmarshal: string, marshal: string): void {
    this.ensureBlankLine();
    this.emitBraces(["func (x *", name, ") UnmarshalJSON(data []byte) error "], () =>
      this.emitLine("return ", unmarshal),
    );
    this.ensureBlankLine();
    this.emitBraces(["func (x ", name, ") MarshalJSON() ([]byte, error) "], () =>
      this.emitLine("return ", marshal),
    );
  }

  private emitBraces(head: Sourcelike, emitBody: () => void, tail = ""): void {
    this.emitLine(head, "{");
    this.indent(emitBody);
    this.emitLine("}", tail);
  }

  private typeOf(type: Type): Sourcelike {
    if (type instanceof ArrayType) return ["[]", this.typeOf(type.items)];
    if (type instanceof MapType) return ["map[string]", this.typeOf(type.values)];
    if (type.isPrimitive()) return PRIMITIVES.get(type.kind) ?? "any";
    const inner = type instanceof UnionType ? nullableFromUnion(type) : null;
    return inner ? this.nilable(inner) : this.nameForNamedType(type);
  }

  /** A type in which nil differs from every value, `0`, `""` and `{}` included. */
  private nilable(type: Type): Sourcelike {
    const hasNil =
      ["array", "map", "any", "null"].includes(type.kind) ||
      (type instanceof UnionType && nullableFromUnion(type) !== null);
    return [hasNil ? "" : "*", this.typeOf(type)];
  }

  /** Go exports only names that start with a capital, which many scripts do not have. */
  private exported(raw: string): string {
    const name = super.makeNamedTypeNamer().nameStyle(raw);
    return /^\p{Lu}/u.test(name) ? name : `X${name}`;
  }
}

function definitionOf(type: Type): Definition | undefined {
  return definitionKind.tryGetInAttributes(type.getAttributes());
}
