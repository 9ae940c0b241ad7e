import type { NamedType, Shape } from "../../model/model.js";
import { resolve } from "../../model/query.js";
import { Module } from "./module.js";

export const AJV_SUFFIX = ".ajv";

type CodecFunction = "is" | "read" | "respell" | "outline";

/** A generated file that calls the runtime and the codecs of other types. */
export class CodecModule extends Module {
  constructor(
    type: NamedType,
    private readonly runtimePath: string,
    suffix = "",
  ) {
    super(type, "validators", suffix);
  }

  runtime(name: string): string {
    return `${this.namespace("runtime", this.runtimePath)}.${name}`;
  }

  codec(verb: CodecFunction, type = this.type): string {
    if (type.family === this.type.family) {
      return this.sibling(verb + type.name, type, verb === "is" ? AJV_SUFFIX : "");
    }
    return `${this.family(type.family)}.${type.name}Schema["~codec"].${verb}`;
  }

  /**
   * The expression that reads or respells `value`. Each step passes on what is not of its own
   * JSON type, so the options of a choice are simply applied in turn.
   */
  convert(verb: "read" | "respell", shape: Shape, value: string): string {
    if (!isCopied(shape)) return value;
    const option = verb === "read" ? "unknownKeys" : "snake";
    const each = (map: string, inner: Shape): string =>
      `${this.runtime(map)}(${value}, ${this.converter(verb, inner)}, ${option})`;
    switch (shape.kind) {
      case "ref":
        return `${this.codec(verb, shape.target)}(${value}, ${option})`;
      case "array":
        return each("mapItems", shape.items);
      case "map":
        return each("mapValues", shape.values);
      case "either":
        return shape.options.reduce((sofar, next) => this.convert(verb, next, sofar), value);
      default:
        return value;
    }
  }

  private converter(verb: "read" | "respell", shape: Shape): string {
    if (!isCopied(shape)) return this.runtime("unchanged");
    if (shape.kind === "ref") return this.codec(verb, shape.target);
    return `(item) => ${this.convert(verb, shape, "item")}`;
  }
}

/** Scalars and opaque values are shared with the input. All else is built afresh. */
export function isCopied(shape: NamedType["definition"]): boolean {
  const resolved = resolve(shape);
  if (resolved.kind === "either") return resolved.options.some(isCopied);
  if (resolved.kind === "array" || resolved.kind === "map") return !resolved.opaque;
  return resolved.kind === "object" || resolved.kind === "union";
}
