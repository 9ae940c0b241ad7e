import type { Family, Field, Json, NamedType } from "../../model/model.js";
import { leafMembers } from "../../model/query.js";
import { fieldsOf, tagFieldOf } from "../object-view.js";
import { isCostlyToBuild, namedAliases } from "./build-cost.js";
import { Imports } from "./imports.js";
import { adapterName, className, moduleName } from "./names.js";
import { bracket, type Code, valueCode } from "./syntax.js";

const HELPERS = {
  decimal: ["Decimal"],
  enum: ["IntEnum", "StrEnum"],
  typing: ["Annotated", "Any", "Literal", "Tuple", "TYPE_CHECKING", "TypeAlias", "Union"],
  typing_extensions: ["TypeAliasType"],
  pydantic: ["ConfigDict", "Field", "StrictBool", "TypeAdapter"],
  "._runtime": [
    ...(["DeferredModel", "SourceKeysModel", "WireModel", "NamedValues"] as const),
    ...([
      "AnyDateTime",
      "Count",
      "Date",
      "DateTime",
      "Int32",
      "Int64",
      "IntOrFloat",
      "Integer",
      "NoValue",
      "Number",
      "Uuid",
    ] as const),
    ...(["AsDecimal", "Format", "MultipleOf", "OneOf", "TypedFormat", "WholeFloats"] as const),
    ...(["FirstMatch", "KeyPatterns", "PrefixItems", "Tagged", "UniqueItems"] as const),
    ...(["Key", "Keywords", "NotNull", "Nullable"] as const),
  ],
  // Apart, so that only a package with checks needs their validator.
  "._runtime.checks": ["Check"],
} as const;

const HELPER_MODULES = new Map(
  Object.entries(HELPERS).flatMap(([module, names]) => names.map((name) => [name, module])),
);

type Helper = (typeof HELPERS)[keyof typeof HELPERS][number];

/** What the code of one family's module can name. It records the imports that the code needs. */
export class ModuleScope {
  readonly imports: Imports;
  readonly namedAliases: Set<NamedType>;
  /** Whether each model is built at its first use, instead of at import. */
  readonly defersBuilds: boolean;
  /** Whether a class declares a field again that it inherits. */
  overridesFields = false;
  /** Whether a class narrows `__pydantic_extra__`, as pydantic documents and pyright forbids. */
  typesExtras = false;
  /** The types that checks refer to. */
  readonly checkedTypes = new Set<NamedType>();
  private readonly tags: Set<Field | undefined>;
  private readonly hidesTuple: boolean;

  /** `types` is in declaration order. */
  constructor(
    readonly family: Family,
    types: NamedType[],
  ) {
    this.namedAliases = namedAliases(types);
    this.defersBuilds = isCostlyToBuild(types);
    this.imports = new Imports(new Set(types.flatMap((t) => [className(t), adapterName(t)])));
    this.hidesTuple = types.flatMap(fieldsOf).some(({ snakeName }) => /tuple/i.test(snakeName));
    this.tags = new Set(
      types.flatMap(({ definition }) =>
        definition.kind === "union"
          ? leafMembers(definition).map((member) => tagFieldOf(member, definition))
          : [],
      ),
    );
  }

  helper(name: Helper): string {
    return this.imports.add(HELPER_MODULES.get(name) as string, name);
  }

  call(name: Helper, args: Code[]): Code {
    return bracket(`${this.helper(name)}(`, args, ")");
  }

  type(type: NamedType): string {
    const { family } = type;
    if (family === this.family) return className(type);
    const module = `${family.external ? "turnwire" : ""}.${moduleName(family)}`;
    return this.imports.add(module, className(type));
  }

  /** An attribute named `tuple` would hide the built-in type from its class's annotations. */
  tuple(): string {
    return this.hidesTuple ? this.helper("Tuple") : "tuple";
  }

  isTag(field: Field): boolean {
    return this.tags.has(field);
  }

  value(value: Json): Code {
    return valueCode(value, (number) => this.exactNumber(number));
  }

  /** A number with the digits that the schema gives it, which a double may not hold. */
  exactNumber(value: number): number | bigint {
    return this.family.exactIntegers.get(value) ?? value;
  }

  /** Whether Python reads this number's literal as an `int`. */
  isInteger(value: number): boolean {
    return /^-?\d+$/.test(String(this.exactNumber(value)));
  }
}
