import type {
  Definition,
  EitherShape,
  EnumShape,
  Family,
  NamedType,
  Shape,
} from "../../model/model.js";
import { jsonTypes, resolve } from "../../model/query.js";
import { containsItself, enumCases, namesInFamily } from "../family-view.js";
import { ANY, type GoType, listOf, nilable, SCALARS, scalarTypes, tupleItem } from "./go-type.js";
import { claimName, prefixedName } from "./names.js";

interface Described {
  name: string;
  description: string | undefined;
}

export interface GoEnum extends Described {
  values: string[];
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
  private readonly built = new Map<NamedType, GoType>();

  constructor(private readonly family: Family) {
    this.names = namesInFamily(family);
    this.taken = new Set(this.names.values());
  }

  named(type: NamedType): GoType {
    const name = this.names.get(type) ?? type.name;
    const built = this.built.get(type) ?? this.of(type.definition, name, type);
    this.built.set(type, built);
    return built;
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
        return { code: `map[string]${code}`, hasNil: true, label: `${label}_map` };
      }
      case "enum":
        return this.enumType(shape, name, owner);
      case "either":
        return this.eitherType(shape, name, owner);
      case "boolean":
      case "integer":
      case "number":
      case "string":
        return SCALARS[shape.kind];
    }
  }

  private enumType(shape: EnumShape, name: string, owner?: NamedType): GoType {
    const values = enumCases(shape);
    if (!values) return this.choice(scalarTypes([shape], this.family), false, name, owner);
    const declared = this.declare(name, owner);
    this.enums.push({ ...declared, values });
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
      return resolved.kind in SCALARS;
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
    // In a folder, a clash keeps the name that 0.1.0 gave it.
    const needsPrefix = this.taken.has(name) && !this.family.document;
    const wanted = (needsPrefix && prefixedName(name, this.taken)) || name;
    return { name: claimName(wanted, this.taken), description: undefined };
  }
}

function hasValues(shape: Shape): boolean {
  const { kind } = resolve(shape);
  return kind !== "null" && kind !== "never";
}

/** Fixed values that make no Go enum. */
function isScalarChoice(shape: Shape): boolean {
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
