import { memoize } from "../../model/graph.js";
import type { Family, NamedType } from "../../model/model.js";
import { banner, type EmittedFile, type Emitter } from "../emitter.js";
import { formatSections } from "./format.js";
import { literal } from "./syntax.js";

/** One file of a family, which collects its imports while its code is being written. */
export class Module {
  private readonly imports = new Map<string, string>();

  constructor(
    readonly home: Family,
    private readonly kind: "types" | "validators",
  ) {}

  /** Another family, by its public path. */
  family(family: Family): string {
    const { name, external } = family;
    const path = external ? `turnwire/${this.kind}/${name}` : `../${name}/index.js`;
    return this.namespace(familyAlias(family), path, this.kind === "types");
  }

  namespace(alias: string, path: string, typeOnly = false): string {
    this.imports.set(path, `${typeOnly ? "type " : ""}* as ${alias}`);
    return alias;
  }

  async file(name: string, sections: string[], notes: string[] = []): Promise<EmittedFile> {
    const path = `${this.home.name}/${name}`;
    const source = this.home.document?.file ?? `${this.home.name}/`;
    const head = [
      ...[banner(source), ...notes].map((line) => `// ${line}\n`),
      ...[...this.imports].map(([from, clause]) => `import ${clause} from ${literal(from)};\n`),
    ];
    const body = await formatSections(path, sections.length > 0 ? sections : ["export {};"]);
    return { path, text: `${head.join("")}\n${body}` };
  }
}

/** The `$` keeps a family's name apart from reserved words and from every other name. */
export function familyAlias({ name, external }: Family): string {
  return `${external ? "turnwire" : ""}$${name.replaceAll("-", "$")}`;
}

const BUNDLER_ENTRY = `// ${banner("index.ts")}
// @ts-nocheck: only bundlers read this file
// Node needs imports to say "index.js". webpack and Turbopack then look for this name.
export * from "./index";
`;

/** Adds `index.js.ts` beside each `index.ts`, so that one spelling of an import works everywhere. */
export function withBundlerEntries(emit: Emitter): Emitter {
  return async (model) =>
    (await emit(model)).flatMap((file) =>
      file.path.endsWith("/index.ts")
        ? [file, { path: file.path.replace(/ts$/, "js.ts"), text: BUNDLER_ENTRY }]
        : file,
    );
}

/** `XInput` or `XSnake`. If the schemas have a type of that name, it is `X_Input` or `X_Snake`. */
export function derivedName({ name, family }: NamedType, suffix: string): string {
  return suffix && typeNames(family).has(name + suffix) ? `${name}_${suffix}` : name + suffix;
}

const typeNames = memoize(({ types }: Family) => new Set(types.map(({ name }) => name)));
