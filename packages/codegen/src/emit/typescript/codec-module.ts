import { memoize } from "../../model/graph.js";
import type { Definition, NamedType } from "../../model/model.js";
import { resolve } from "../../model/query.js";
import { Module } from "./module.js";

const AJV_SUFFIX = ".ajv";

export type Verb = "is" | "read" | "rename" | "describe";

/** The names under which another family's `~codec` has each function. */
const PUBLIC_VERBS = { is: "is", read: "read", rename: "respell", describe: "outline" };

/** The two files of one type's validator: `X.ts`, and `X.ajv.ts` for what Ajv compiles. */
export class CodecFiles {
  readonly main: CodecModule;
  readonly ajv: CodecModule;
  private readonly helpers = new Map<string, Map<unknown, string>>();

  constructor(type: NamedType, runtimePath: string) {
    this.main = new CodecModule(this, type, runtimePath, "");
    this.ajv = new CodecModule(this, type, runtimePath, AJV_SUFFIX);
  }

  /** Declares a helper in `home` the first time that it is wanted for `subject`. */
  helperName(
    home: CodecModule,
    kind: string,
    subject: unknown,
    declare: (name: string) => string,
  ): string {
    const names = this.helpers.get(kind) ?? new Map<unknown, string>();
    this.helpers.set(kind, names);
    const known = names.get(subject);
    if (known) return known;
    const name = `${kind}$${names.size + 1}`;
    names.set(subject, name);
    home.helpers.push(declare(name));
    return name;
  }
}

/** A generated file that calls the runtime and the codecs of other types. */
export class CodecModule extends Module {
  readonly helpers: string[] = [];

  constructor(
    readonly files: CodecFiles,
    type: NamedType,
    private readonly runtimePath: string,
    private readonly ownSuffix: string,
  ) {
    super(type, "validators", ownSuffix);
  }

  runtime(name: string): string {
    return `${this.namespace("runtime", this.runtimePath)}.${name}`;
  }

  /** One of a type's four functions. */
  codec(verb: Verb, type = this.type): string {
    if (type.family === this.type.family) {
      return this.exportOf(type, verb + type.name, verb === "is" ? AJV_SUFFIX : "");
    }
    return `${this.publicCodec(type)}.${PUBLIC_VERBS[verb]}`;
  }

  publicCodec(type: NamedType): string {
    return `${this.family(type.family)}.${type.name}Schema["~codec"]`;
  }

  /** A function of another type's `X.ajv.ts`. */
  ajvExport(type: NamedType, name: string): string {
    return this.exportOf(type, name, AJV_SUFFIX);
  }

  /** A declaration in one of this type's two files, made once for each subject. */
  helper(
    file: "main" | "ajv",
    kind: string,
    subject: unknown,
    declare: (name: string, home: CodecModule) => string,
  ): string {
    const home = this.files[file];
    const name = this.files.helperName(
      home,
      kind,
      subject,
      (fresh) => `export ${declare(fresh, home)}`,
    );
    return this.exportOf(this.type, name, home.ownSuffix);
  }
}

/** Scalars and opaque values are shared with the input. All else is built afresh. */
export const isCopied = memoize((shape: Definition): boolean => {
  const resolved = resolve(shape);
  if (resolved.kind === "either") return resolved.options.some(isCopied);
  if (resolved.kind === "array" || resolved.kind === "map") return !resolved.opaque;
  return resolved.kind === "object" || resolved.kind === "union" || resolved.kind === "tuple";
});
