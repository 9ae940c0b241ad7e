import { bracket, layOut } from "./syntax.js";

const STANDARD_LIBRARY = new Set(["decimal", "enum", "typing"]);

/** What one module imports. A name that a type of its own has, such as `Field`, gets an alias. */
export class Imports {
  /** The local name of each import, by module and name. */
  private readonly modules = new Map<string, Map<string, string>>();
  private needsRe = false;

  constructor(private readonly taken: Set<string>) {}

  re(): string {
    this.needsRe = true;
    return "re";
  }

  /** The standard library, then other packages, then this one. */
  toString(): string {
    const groups: string[][] = [this.needsRe ? ["import re"] : [], [], []];
    for (const module of [...this.modules.keys()].sort()) {
      const group = STANDARD_LIBRARY.has(module) ? 0 : module.startsWith(".") ? 2 : 1;
      groups[group]?.push(this.statement(module));
    }
    return groups.flatMap((lines) => (lines.length > 0 ? [lines.join("\n")] : [])).join("\n\n");
  }

  /** Imports a name, and returns what the module calls it. */
  add(module: string, name: string): string {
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
