import type {
  Definition,
  EitherShape,
  EnumShape,
  Family,
  NamedType,
  Shape,
} from "../../model/model.js";
import { jsonTypes, refTo, resolve } from "../../model/query.js";
import { containsItself, enumCases, namesInFamily } from "../family-view.js";
import { packageName } from "../package-name.js";
import {
  ANY,
  type GoType,
  isScalar,
  listOf,
  nilable,
  scalarType,
  scalarTypes,
  tupleItem,
} from "./go-type.js";
import { claimName } from "./names.js";
import { goLiteral } from "./syntax.js";

interface Described {
  name: string;
  description: string | undefined;
}

export interface GoEnum extends Described {
  base: string;
  constants: { name: string; literal: string; description?: string | undefined }[];
}

/** A struct with one field for each option. */
export interface GoEither extends Described {
  options: GoType[];
  nullable: boolean;
}

/** Maps shapes to Go types, and collects the enums and untagged unions that need declaring. */
export class PackageTypes {
  readonly names: Map<NamedType, string>;
  /** The names at the package's top level. */
  readonly taken: Set<string>;
  readonly enums: GoEnum[] = [];
  readonly eithers: GoEither[] = [];
  /** Turnwire's own packages, as far as this one refers to them. */
  readonly imported = new Map<Family, PackageTypes>();
  private readonly built = new Map<NamedType, GoType>();

  constructor(private readonly family: Family) {
    this.names = new Map([...namesInFamily(family)].filter(([type]) => !this.imports(type)));
    this.taken = new Set(this.names.values());
  }

  named(type: NamedType): GoType {
    const built = this.built.get(type) ?? this.build(type);
    this.built.set(type, built);
    return built;
  }

  /** The packages of a folder copy all that they refer to, so that none depends on another. */
  private imports(type: NamedType): boolean {
    return type.family.external && this.family.document !== undefined;
  }

  private build(type: NamedType): GoType {
    if (this.imports(type)) {
      const { family } = type;
      const other = this.imported.get(family) ?? new PackageTypes(family);
      this.imported.set(family, other);
      return { ...other.named(type), code: `${packageName(family)}.${type.name}` };
    }
    const name = this.names.get(type) ?? type.name;
    return this.namedValuesType(type, name) ?? this.of(type.definition, name, type);
  }

  /** Nothing for a type whose values have no names, or cannot be constants of one Go type. */
  private namedValuesType(type: NamedType, name: string): GoType | undefined {
    const { namedValues, description, definition, family } = type;
    if (!namedValues) return undefined;
    const [base, other] = scalarTypes([refTo(type)], family);
    if (!base || other || base.code.includes(".")) return undefined;
    const named = new Set(namedValues.map(({ value }) => value));
    const unnamed = definition.kind === "enum" ? enumCases(definition) : undefined;
    const constants = [
      ...namedValues,
      ...(unnamed ?? [])
        .filter((value) => !named.has(value))
        .map((value) => ({ name: value, value })),
    ].map(({ value, ...constant }) => ({
      ...constant,
      literal:
        typeof value === "string"
          ? goLiteral(value)
          : `${family.exactIntegers.get(value) ?? value}`,
    }));
    this.enums.push({ name, description, base: base.code, constants });
    return { code: name, hasNil: false, label: "enum" };
  }

  /** `name` is for a declaration that the shape needs. `owner` is set if the shape defines it. */
  of(shape: Definition, name: string, owner?: NamedType): GoType {
    switch (shape.kind) {
      case "object":
      case "union":
        return { code: name, hasNil: false, label: name };
      case "ref":
        return containsItself(shape.target) ? ANY : this.named(shape.target);
      case "any":
      case "never":
      case "null":
        return ANY;
      case "array":
        return listOf(this.of(shape.items, `${name}Item`));
      case "tuple":
        return listOf(tupleItem(shape));
      case "map": {
        const { code, label } = this.of(shape.values, `${name}Value`);
        const keys = shape.keys ? this.of(shape.keys, `${name}Key`).code : "string";
        return { code: `map[${keys}]${code}`, hasNil: true, label: `${label}_map` };
      }
      case "enum":
        return this.enumType(shape, name, owner);
      case "either":
        return this.eitherType(shape, name, owner);
      case "boolean":
      case "integer":
      case "number":
      case "string":
        return scalarType(shape);
    }
  }

  private enumType(shape: EnumShape, name: string, owner?: NamedType): GoType {
    const values = enumCases(shape);
    if (!values) return this.choice(scalarTypes([shape], this.family), false, name, owner);
    const declared = this.declare(name, owner);
    const constants = values.map((value) => ({ name: value, literal: goLiteral(value) }));
    this.enums.push({ ...declared, base: "string", constants });
    return { code: declared.name, hasNil: false, label: "enum" };
  }

  private eitherType(shape: EitherShape, name: string, owner?: NamedType): GoType {
    const nullable = jsonTypes(shape).includes("null");
    const given = shape.options.filter(hasValues);
    const inner = given.length === 1 && !owner ? name : `${name}Value`;
    // A type that is merely nullable keeps its name, and becomes a pointer.
    const [only] = given;
    if (only && given.length === 1 && !isScalarChoice(only)) {
      return this.choice([this.of(only, inner)], nullable, name, owner);
    }
    const options = flatOptions(given);
    if (options.some((option) => resolve(option).kind === "any")) return ANY;
    // Several kinds of string, or of number, share one field.
    const strings = options.filter((option) => jsonTypes(option).includes("string"));
    const isMerged = (option: Shape): boolean => {
      const resolved = resolve(option);
      if (resolved.kind === "enum") return strings.length > 1 || !enumCases(resolved);
      return isScalar(resolved);
    };
    const others = options.filter((option) => !isMerged(option)).map((o) => this.of(o, inner));
    const types = [...scalarTypes(options.filter(isMerged), this.family), ...others];
    return this.choice(types, nullable, name, owner);
  }

  private choice(types: GoType[], nullable: boolean, name: string, owner?: NamedType): GoType {
    const options = [...new Map(types.map((type) => [type.code, type])).values()];
    const [only = ANY] = options;
    if (options.includes(ANY)) return ANY;
    if (options.length <= 1) {
      return nullable ? { code: nilable(only), hasNil: true, label: "union" } : only;
    }
    const declared = this.declare(name, owner);
    this.eithers.push({ ...declared, options, nullable });
    return { code: declared.name, hasNil: false, label: "union" };
  }

  private declare(name: string, owner?: NamedType): Described {
    if (owner) return { name, description: owner.description };
    return { name: claimName(name, this.taken), description: undefined };
  }
}

function hasValues(shape: Shape): boolean {
  const { kind } = resolve(shape);
  return kind !== "null" && kind !== "never";
}

/** Fixed values that make no Go enum. */
function isScalarChoice(shape: Shape): boolean {
  if (shape.kind === "ref" && shape.target.namedValues) return false;
  const resolved = resolve(shape);
  return resolved.kind === "enum" && !enumCases(resolved);
}

/** The options, with those of a nested choice in its place. */
function flatOptions(options: Shape[], seen = new Set<Definition>()): Shape[] {
  return options.filter(hasValues).flatMap((option) => {
    const resolved = resolve(option);
    if (resolved.kind !== "either") return [option];
    if (seen.has(resolved)) return [];
    seen.add(resolved);
    return flatOptions(resolved.options, seen);
  });
}
