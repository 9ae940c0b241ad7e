import { fileKeys } from "../../model/file-keys.js";
import type { Family, Json, NamedType } from "../../model/model.js";
import { type Content, methodName, type Operation, type Parameter } from "../../model/operation.js";
import { resolve } from "../../model/query.js";
import type { EmittedFile, Emitter } from "../emitter.js";
import {
  type ClientContent,
  errorContents,
  requestContents,
  successContents,
} from "./client-contents.js";
import { derivedName, familyAlias, Module } from "./module.js";
import { docComment, keyOf, literal } from "./syntax.js";

/** For each API, an interface with a method for each operation, and the table that drives them. */
export const emitClient: Emitter = ({ families }) =>
  Promise.all(
    families
      .filter(({ operations }) => operations.length > 0)
      .map((family) => new ClientFile(family).write()),
  );

const PARSED = ["json", "form", "multipart", "sse", "jsonl"];

class ClientFile {
  private readonly module: Module;

  constructor(private readonly family: Family) {
    this.module = new Module(family, "validators");
    this.module.namespace("runtime", "turnwire/client");
  }

  write(): Promise<EmittedFile> {
    const { operations, sourceCase } = this.family;
    const methods = operations.map((operation) => this.method(operation));
    const rows = operations.map((operation) => `${keyFor(operation)}: ${this.row(operation)},`);
    return this.module.file("index.ts", [
      `export { ApiError, type ClientOptions } from "turnwire/client";
      export { ValidationError } from "turnwire/validators";`,
      `export function createClient(options: runtime.ClientOptions): Client {
        return runtime.createClient<Client>(operations, ${literal(sourceCase)}, options);
      }`,
      `export interface Client {\n${methods.join("\n\n")}\n}`,
      `const operations: Record<keyof Client, runtime.Operation> = {\n${rows.join("\n")}\n};`,
    ]);
  }

  private method(operation: Operation): string {
    const { description, deprecated, method, path, body, types } = operation;
    const bodies = requestContents(operation).map((content, index) => {
      const contentType = index > 0 ? `contentType: ${literal(content.mediaType)}; ` : "";
      const type = this.bodyType(content);
      return `{ ${contentType}${body?.required ? `body: ${type}` : `body?: ${type} | undefined`} }`;
    });
    const input = [
      ...(types.params ? [this.type(types.params, "Input")] : []),
      ...(bodies.length > 0 ? [`(${bodies.join(" | ")})`] : []),
      "runtime.CallOptions",
    ];
    const isNeeded = body?.required || (types.params && hasRequiredKeys(types.params));
    const notes = [description, `\`${method} ${path}\``, deprecated && "@deprecated"].filter(
      Boolean,
    );
    const signature = `(input${isNeeded ? "" : "?"}: ${input.join(" & ")}) => Promise<${this.result(operation)}>`;
    return `${docComment(notes.join("\n\n"))}${keyFor(operation)}: ${signature};`;
  }

  private bodyType(content: Content): string {
    const { encoding, shape } = content;
    if (encoding === "text") return "string";
    if (encoding === "binary" || encoding === "sse") return "runtime.Bytes";
    const [type, files] = [this.type(shape.target, "Input"), fileKeys(content)];
    if (encoding === "jsonl") return `${type}[]`;
    return files.length > 0
      ? `runtime.WithFiles<${type}, ${files.map(literal).join(" | ")}>`
      : type;
  }

  private result(operation: Operation): string {
    const replies = [...successContents(operation).values()];
    const types = new Set(
      replies.flatMap((contents) =>
        contents.length > 0 ? contents.map((each) => this.replyType(each)) : "undefined",
      ),
    );
    return types.size === 0 || types.has("unknown") ? "unknown" : [...types].join(" | ");
  }

  private replyType({ encoding, shape }: ClientContent): string {
    if (encoding === "json") return this.type(shape.target);
    if (encoding === "sse" || encoding === "jsonl")
      return `AsyncIterable<${this.type(shape.target)}>`;
    if (encoding === "text") return "string";
    return encoding === "unknown" ? "unknown" : "Blob";
  }

  private row(operation: Operation): string {
    const { method, path, parameters, types } = operation;
    const list = (contents: ClientContent[]): string =>
      `[${contents.map((each) => this.content(each)).join(", ")}]`;
    const byStatus = (replies: Map<string, ClientContent[]>): string | false =>
      replies.size > 0 &&
      objectOf(Object.fromEntries([...replies].map(([status, each]) => [status, list(each)])));
    const [bodies, styles] = [requestContents(operation), stylesOf(parameters)];
    return objectOf({
      method: literal(method),
      path: literal(path),
      params: types.params && this.schema(types.params),
      styles: styles === undefined ? undefined : literal(styles),
      bodies: bodies.length > 0 && list(bodies),
      replies: byStatus(successContents(operation)),
      errors: byStatus(errorContents(operation)),
    });
  }

  private content({ mediaType, encoding, shape, item, styles }: ClientContent): string {
    const isUntyped = encoding === "sse" && resolve(shape).kind === "any";
    return objectOf({
      mediaType: literal(mediaType),
      encoding: literal(encoding),
      schema: PARSED.includes(encoding) && !isUntyped && this.schema(shape.target),
      item: item && item !== "json" && literal(item),
      styles: styles && literal(styles),
    });
  }

  private type(type: NamedType, suffix = ""): string {
    return `${this.importOf(type, "types")}.${derivedName(type, suffix)}`;
  }

  private schema(type: NamedType): string {
    return `${this.importOf(type, "validators")}.${type.name}Schema`;
  }

  private importOf({ family }: NamedType, kind: "types" | "validators"): string {
    const [alias, path] = family.external
      ? [`${familyAlias(family)}$${kind}`, `turnwire/${kind}/${family.name}`]
      : [kind, `../../${kind}/${family.name}/index.js`];
    return this.module.namespace(alias, path, kind === "types");
  }
}

/** A method called `then` would make `await` take the client for a promise. */
function keyFor(operation: Operation): string {
  const name = methodName(operation);
  return name === "then" ? "then_" : name;
}

function hasRequiredKeys({ definition }: NamedType): boolean {
  return (
    definition.kind === "object" &&
    definition.fields.some(({ presence }) => presence === "required")
  );
}

/** By location, the parameters whose style is not the default there. */
function stylesOf(parameters: Parameter[]): Json | undefined {
  const styles: Record<string, Record<string, Json>> = {};
  for (const { name, in: location, style, explode } of parameters) {
    if (explode ? style === "form" : style === "simple") continue;
    styles[location] = { ...styles[location], [name]: { style, explode } };
  }
  return Object.keys(styles).length > 0 ? styles : undefined;
}

/** An object literal from the code of its values, without those that are missing. */
function objectOf(values: Record<string, string | false | undefined>): string {
  const entries = Object.entries(values).filter(([, code]) => code);
  return `{ ${entries.map(([key, code]) => `${keyOf(key)}: ${code}`).join(", ")} }`;
}
