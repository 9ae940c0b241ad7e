import { memoize } from "../../model/graph.js";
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

  /** A name that the file of one of the generated types exports. */
  exportOf(type: NamedType, name: string, suffix = this.suffix): string {
    if (type === this.type && suffix === this.suffix) return name;
    const file = `${fileStem(type)}${suffix}.js`;
    if (type.family !== this.type.family) {
      const alias = `${familyAlias(type.family)}$${type.name}`;
      return `${this.namespace(alias, `../${type.family.name}/${file}`)}.${name}`;
    }
    this.names.set(`./${file}`, (this.names.get(`./${file}`) ?? new Set<string>()).add(name));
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
    const path = `${this.type.family.name}/${fileStem(this.type)}${this.suffix}.ts`;
    return formatted(path, `${head.join("\n")}\n\n${code}`);
  }
}

/** The `$` keeps a family's name apart from reserved words and from every other name. */
export function familyAlias({ name, external }: Family): string {
  return `${external ? "turnwire" : ""}$${name.replaceAll("-", "$")}`;
}

export function indexFile(family: Family, exportsOf: (type: NamedType) => string): EmittedFile {
  const lines = family.types.map(
    (type) => `export ${exportsOf(type)} from "./${fileStem(type)}.js";\n`,
  );
  return {
    path: `${family.name}/index.ts`,
    text: `// ${banner(`${family.name}/`)}\n${lines.join("")}`,
  };
}

const MAX_STEM_LENGTH = 150;

/** A type's name, unless a file system that ignores case would confuse it with another file's. */
function fileStem(type: NamedType): string {
  return fileStems(type.family).get(type) ?? type.name;
}

const fileStems = memoize(({ types }: Family) => {
  const counts = new Map([["index", 1]]);
  return new Map(
    types.map((type) => {
      const stem = type.name.slice(0, MAX_STEM_LENGTH);
      const count = (counts.get(stem.toLowerCase()) ?? 0) + 1;
      counts.set(stem.toLowerCase(), count);
      return [type, count > 1 ? `${stem}-${count}` : stem];
    }),
  );
});

/** `XInput` or `XSnake`. If the schemas have a type of that name, it is `X_Input` or `X_Snake`. */
export function derivedName({ name, family }: NamedType, suffix: string): string {
  return suffix && typeNames(family).has(name + suffix) ? `${name}_${suffix}` : name + suffix;
}

const typeNames = memoize(({ types }: Family) => new Set(types.map(({ name }) => name)));
