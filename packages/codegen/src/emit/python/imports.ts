import type { Family, NamedType } from "../../model/model.js";
import { adapterName, className, moduleName } from "./names.js";
import { bracket, layOut } from "./syntax.js";

const HELPERS = {
  Annotated: "typing",
  Any: "typing",
  Literal: "typing",
  TypeAlias: "typing",
  ConfigDict: "pydantic",
  Field: "pydantic",
  StrictBool: "pydantic",
  TypeAdapter: "pydantic",
  TypeAliasType: "typing_extensions",
  DefaultsToNull: "._runtime",
  Integer: "._runtime",
  KeepsNull: "._runtime",
  Number: "._runtime",
  OneOf: "._runtime",
  Snake: "._runtime",
  Tagged: "._runtime",
  WireModel: "._runtime",
} as const;

/** What one module imports. A name that a type of its own has, such as `Field`, gets an alias. */
export class Imports {
  /** The local name of each import, by module and name. */
  private readonly modules = new Map<string, Map<string, string>>();
  private readonly taken: Set<string>;
  private needsRe = false;

  constructor(private readonly family: Family) {
    this.taken = new Set(family.types.flatMap((type) => [className(type), adapterName(type)]));
  }

  helper(name: keyof typeof HELPERS): string {
    return this.add(HELPERS[name], name);
  }

  type(type: NamedType): string {
    const { family } = type;
    if (family === this.family) return className(type);
    return this.add(`${family.external ? "turnwire" : ""}.${moduleName(family)}`, className(type));
  }

  re(): string {
    this.needsRe = true;
    return "re";
  }

  /** The standard library, then other packages, then this one. */
  toString(): string {
    const groups: string[][] = [this.needsRe ? ["import re"] : [], [], []];
    for (const module of [...this.modules.keys()].sort()) {
      const group = module === "typing" ? 0 : module.startsWith(".") ? 2 : 1;
      groups[group]?.push(this.statement(module));
    }
    return groups.flatMap((lines) => (lines.length > 0 ? [lines.join("\n")] : [])).join("\n\n");
  }

  private add(module: string, name: string): string {
    const names = this.modules.get(module) ?? new Map<string, string>();
    this.modules.set(module, names);
    let local = names.get(name);
    if (local !== undefined) return local;
    for (local = name; this.taken.has(local); ) local += "_";
    this.taken.add(local);
    names.set(name, local);
    return local;
  }

  private statement(module: string): string {
    const names = [...(this.modules.get(module) ?? [])]
      .map(([name, local]) => (name === local ? name : `${name} as ${local}`))
      .sort();
    const head = `from ${module} import `;
    const wrapped = layOut("", head, bracket("(", names, ")"));
    return wrapped.includes("\n") ? wrapped : head + names.join(", ");
  }
}
