import type { Family, NamedType } from "../../model/model.js";
import { banner, type EmittedFile } from "../emitter.js";
import { formatted } from "./format.js";
import { literal } from "./syntax.js";

/** One generated TypeScript file, which collects its imports while its code is being written. */
export class Module {
  private readonly names = new Map<string, Set<string>>();
  private readonly namespaces = new Map<string, string>();

  constructor(
    readonly type: NamedType,
    private readonly kind: "types" | "validators",
    private readonly suffix = "",
  ) {}

  /** A name that the file of a type in the same family exports. */
  sibling(name: string, type: NamedType, suffix = this.suffix): string {
    if (type === this.type && suffix === this.suffix) return name;
    const path = `./${type.name}${suffix}.js`;
    this.names.set(path, (this.names.get(path) ?? new Set<string>()).add(name));
    return name;
  }

  /** Another family, by its public path. */
  family(family: Family): string {
    const { name, external } = family;
    const path = external ? `turnwire/${this.kind}/${name}` : `../${name}/index.js`;
    return this.namespace(familyAlias(family), path, this.kind === "types");
  }

  namespace(alias: string, path: string, typeOnly = false): string {
    this.namespaces.set(path, `${typeOnly ? "type " : ""}* as ${alias}`);
    return alias;
  }

  file(code: string, notes: string[] = []): Promise<EmittedFile> {
    const keyword = this.kind === "types" ? "type " : "";
    const clauses = [
      ...this.namespaces,
      ...[...this.names].map(([path, names]) => [path, `${keyword}{ ${[...names].join(", ")} }`]),
    ];
    const head = [
      ...[banner(this.type.file), ...notes].map((line) => `// ${line}`),
      ...clauses.map(([path = "", clause]) => `import ${clause} from ${literal(path)};`),
    ];
    const path = `${this.type.family.name}/${this.type.name}${this.suffix}.ts`;
    return formatted(path, `${head.join("\n")}\n\n${code}`);
  }
}

/** The `$` keeps a family's name apart from reserved words and from every other name. */
export function familyAlias({ name, external }: Family): string {
  return `${external ? "turnwire" : ""}$${name.replaceAll("-", "$")}`;
}

export function indexFile(family: Family, exportsOf: (type: NamedType) => string): EmittedFile {
  const lines = family.types.map((type) => `export ${exportsOf(type)} from "./${type.name}.js";\n`);
  return {
    path: `${family.name}/index.ts`,
    text: `// ${banner(`${family.name}/`)}\n${lines.join("")}`,
  };
}
