import { memoize } from "../../model/graph.js";
import type { Definition, NamedType } from "../../model/model.js";
import { resolve } from "../../model/query.js";
import { holdsBigint } from "./bigints.js";
import type { Module } from "./module.js";
import { originalOf } from "./originals.js";

/** The name under which every validators file imports the runtime. */
export const RUNTIME = "runtime";

export type Verb = "is" | "read" | "rename" | "describe";

/** The names under which another family's `~codec` has each function. */
const PUBLIC_VERBS = { is: "is", read: "read", rename: "respell", describe: "outline" };

/** One type's part of its family's validators. It calls the runtime and the other types' parts. */
export class CodecModule {
  readonly helpers: string[] = [];
  private readonly helperNames = new Map<string, Map<unknown, string>>();

  constructor(
    readonly type: NamedType,
    readonly file: Module,
    private readonly runtimePath: string,
  ) {}

  runtime(name: string): string {
    return `${this.file.namespace(RUNTIME, this.runtimePath)}.${name}`;
  }

  /** One of a type's four functions. */
  codec(verb: Verb, type = this.type): string {
    if (type.family !== this.type.family) return `${this.publicCodec(type)}.${PUBLIC_VERBS[verb]}`;
    const name = verb + originalOf(type).name;
    // Ajv's code calls these two globals.
    return name === "isNaN" || name === "isFinite" ? `${name}$` : name;
  }

  publicCodec(type: NamedType): string {
    return `${this.file.family(type.family)}.${type.name}Schema["~codec"]`;
  }

  /** A declaration that is made once for each subject. */
  helper(kind: string, subject: unknown, declare: (name: string) => string): string {
    const names = this.helperNames.get(kind) ?? new Map<unknown, string>();
    this.helperNames.set(kind, names);
    const known = names.get(subject);
    if (known) return known;
    // Each type counts its own, so that an edit to one type renames nothing in another.
    const name = `${kind}$${this.type.name}$${names.size + 1}`;
    names.set(subject, name);
    this.helpers.push(declare(name));
    return name;
  }
}

/** Whether reading builds a new value. Scalars and opaque values are shared with the input. */
export const isCopied = memoize((shape: Definition): boolean => {
  const resolved = resolve(shape);
  if (holdsBigint(resolved)) return true;
  if (resolved.kind === "either") return resolved.options.some(isCopied);
  if (resolved.kind === "array" || resolved.kind === "map") return !resolved.opaque;
  return resolved.kind === "object" || resolved.kind === "union" || resolved.kind === "tuple";
});
