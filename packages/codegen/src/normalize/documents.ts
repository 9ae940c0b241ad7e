import { posix } from "node:path";
import { isJsonObject } from "../model/json.js";
import type { Json, JsonObject } from "../model/model.js";
import type { ReadOptions } from "../read/options.js";
import { type ParsedFile, parseFile } from "../read/parse-file.js";
import { type Diagnostics, inside, type Place, SchemaError } from "../read/schema-error.js";
import { EXTERNAL_PREFIX, isSchemaPath, type SchemaSources } from "../read/sources.js";
import { entriesOf } from "./dialects.js";
import { DEFINITION_KEYWORDS } from "./keywords.js";
import { Normalizer } from "./normalize.js";
import type { SchemaNode } from "./schema-node.js";

export interface Document extends ParsedFile {
  root: SchemaNode;
  /** The entries of `$defs`, `definitions` and OpenAPI's `components.schemas`. */
  definitions: SchemaNode[];
  /** Whether the file could not be parsed. It then stands for any value. */
  broken: boolean;
  /** Whether it is an OpenAPI or Swagger document. */
  isApi: boolean;
}

/** A value in a file, and its place. */
export interface Located extends Place {
  value: Json | undefined;
}

/** The normalized files, and the way from a `$ref` to its target. */
export class Documents {
  /** The schemas that have a `$recursiveAnchor`. */
  readonly recursiveAnchors = new Set<SchemaNode>();
  private readonly documents = new Map<string, Document>();
  /** By `file#pointer`, by `$id`, and by `$id#anchor`. */
  private readonly nodes = new Map<string, SchemaNode>();
  /** The schemas that have an `$id`, against which the references inside them resolve. */
  private readonly ids = new Map<SchemaNode, string>();
  private readonly normalizer: Normalizer;

  constructor(
    private readonly sources: SchemaSources,
    private readonly diagnostics: Diagnostics,
    options: ReadOptions,
  ) {
    this.normalizer = new Normalizer(options, (node, schema) => this.index(node, schema));
  }

  /** Every file that has been opened so far. */
  all(): Document[] {
    return [...this.documents.values()];
  }

  open(file: string): Document | undefined {
    const known = this.documents.get(file);
    if (known) return known;
    const text = file.startsWith(EXTERNAL_PREFIX)
      ? this.sources.external(file)
      : (this.sources.files.get(file) ?? this.sources.document?.read(file));
    if (text === undefined) return undefined;
    const document = this.read(file, text);
    this.documents.set(file, document);
    return document;
  }

  /** What the node's reference names. A dangling one is recorded as the node's fault. */
  resolve(node: SchemaNode, keyword: string, uri: string): SchemaNode | undefined {
    const anchored = keyword === "$recursiveRef" && this.recursiveAnchorOf(node);
    const found = anchored || this.find(node, uri);
    if (typeof found !== "string") return found;
    const reason = `the $ref ${JSON.stringify(uri)} leads nowhere: ${found}`;
    node.diagnostics.error(inside(node, keyword), reason);
    return undefined;
  }

  /** The same, for a reference that need not lead anywhere. */
  tryResolve(node: SchemaNode, uri: string): SchemaNode | undefined {
    const found = this.find(node, uri);
    return typeof found === "string" ? undefined : found;
  }

  /** The JSON that a reference names, for the parts of an API that are no schemas, or why not. */
  locate(from: Place, uri: string): Located | string {
    const [address = "", fragment = ""] = uri.split("#");
    if (URL.canParse(address)) return "URLs are never fetched";
    const file = address ? posix.join(posix.dirname(from.file), decode(address)) : from.file;
    const document = this.open(file);
    if (!document) return `there is no file ${file}`;
    const path = splitPointer(decode(fragment));
    const value = fragment && path.length === 0 ? undefined : valueAt(document.value, path);
    if (value === undefined) return `${file} has nothing at ${fragment}`;
    return { ...inside(document.root, ...path), value };
  }

  /** The node for a schema that is written inside an operation. */
  schemaAt({ file, pointer, value }: Located, step: SchemaNode["step"] = []): SchemaNode {
    const { root } = this.documents.get(file) as Document;
    return this.nodeAt(root, splitPointer(pointer), value ?? true, step);
  }

  private read(file: string, text: string): Document {
    const place = { file, pointer: "" };
    let parsed: ParsedFile = { value: true, roundedIntegers: new Map() };
    let broken = false;
    try {
      parsed = parseFile(file, text);
    } catch (error) {
      if (!(error instanceof SchemaError)) throw error;
      this.diagnostics.errors.push(error);
      broken = true;
    }
    const schema = isJsonObject(parsed.value) ? parsed.value : {};
    // The top of an OpenAPI document is no schema, though it may have keys such as `tags`.
    const isApi = "openapi" in schema || "swagger" in schema;
    const root = this.normalizer.normalize(isApi ? true : parsed.value, place);
    const definitions = [
      ...DEFINITION_KEYWORDS.map((key) => [key]),
      ["components", "schemas"],
    ].flatMap((path) =>
      entriesOf(valueAt(schema, path)).map(([key, value]) =>
        this.nodeAt(root, [...path, key], value, ["$defs", key]),
      ),
    );
    return { ...parsed, root, definitions, broken, isApi };
  }

  private index(node: SchemaNode, schema: JsonObject): void {
    this.nodes.set(`${node.file}#${node.pointer}`, node);
    if (schema.$recursiveAnchor === true) this.recursiveAnchors.add(node);
    const id = schema.$id ?? schema.id;
    const [address, fragment] = typeof id === "string" ? id.split("#") : [];
    const absolute = address && this.absolute(node.parent, address);
    if (absolute) {
      const owner = this.nodes.get(absolute);
      if (owner && !owner.parent && !node.parent) {
        node.diagnostics.error(inside(node, "$id"), `${owner.file} has the same $id`);
      }
      if (!owner) this.nodes.set(absolute, node);
      this.ids.set(node, absolute);
    }
    for (const anchor of [fragment, schema.$anchor, schema.$dynamicAnchor]) {
      if (typeof anchor === "string") this.nodes.set(`${this.resourceOf(node).id}@${anchor}`, node);
    }
  }

  /** The target, or else why there is none. A target in a broken file is unknown. */
  private find(from: SchemaNode, uri: string): SchemaNode | string | undefined {
    const [address = "", fragment = ""] = uri.split("#");
    if (address === "") {
      const [resource, { root }] = [this.resourceOf(from), this.documentOf(from)];
      const found = this.findIn(resource, fragment);
      // Generators often give each definition an `$id`, and still point from the top of the file.
      return typeof found === "string" && resource !== root ? this.findIn(root, fragment) : found;
    }
    const file = address.startsWith(EXTERNAL_PREFIX)
      ? address
      : posix.join(posix.dirname(from.file), decode(address));
    const isUrl = URL.canParse(address);
    const resource =
      (isUrl ? undefined : this.open(file)?.root) ??
      this.nodes.get(this.absolute(from, address) ?? "");
    if (resource) return this.findIn(resource, fragment);
    if (isUrl) return "no schema here has that $id, and URLs are never fetched";
    if (file.startsWith(EXTERNAL_PREFIX)) return "no installed turnwire package has that schema";
    if (this.sources.document || isSchemaPath(file)) return `there is no file ${file}`;
    return "in a folder, only files named <Type>.schema.json are read";
  }

  private findIn(resource: SchemaNode, fragment: string): SchemaNode | string | undefined {
    const { value, broken } = this.documentOf(resource);
    if (broken) return undefined;
    if (fragment === "" || fragment === "/") return resource;
    if (!fragment.startsWith("/")) {
      const anchored = this.nodes.get(`${resource.id}@${fragment}`);
      return anchored ?? `${resource.file} has no anchor "${fragment}"`;
    }
    const path = splitPointer(decode(fragment));
    const target = valueAt(value, [...splitPointer(resource.pointer), ...path]);
    if (target === undefined) return `${resource.file} has nothing at ${fragment}`;
    return this.nodeAt(resource, path, target, ["$defs", path.at(-1)]);
  }

  /** A schema under a key that is no keyword is normalized only when something points to it. */
  private nodeAt(
    from: SchemaNode,
    path: string[],
    value: Json,
    step: SchemaNode["step"],
  ): SchemaNode {
    const place = inside(from, ...path);
    const known = this.nodes.get(`${place.file}#${place.pointer}`);
    return known ?? this.normalizer.normalize(value, place, from, step);
  }

  private absolute(from: SchemaNode | undefined, address: string): string | undefined {
    const base = (from && this.ids.get(this.resourceOf(from))) ?? `file:///${from?.file ?? ""}`;
    // A relative `$id` at the top of a file says nothing that the file's path does not.
    const canParse = from ? URL.canParse(address, base) : URL.canParse(address);
    return canParse ? new URL(address, base).href : undefined;
  }

  /** The nearest enclosing schema with an `$id`, or else the top of the file. */
  private resourceOf(node: SchemaNode): SchemaNode {
    return this.ids.has(node) || !node.parent ? node : this.resourceOf(node.parent);
  }

  private recursiveAnchorOf(node: SchemaNode): SchemaNode | undefined {
    if (this.recursiveAnchors.has(node)) return node;
    return this.ids.has(node) ? undefined : node.parent && this.recursiveAnchorOf(node.parent);
  }

  private documentOf(node: SchemaNode): Document {
    return this.documents.get(node.file) as Document;
  }
}

function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    // Such as a bare "%" in a definition's name.
    return text;
  }
}

function splitPointer(pointer: string): string[] {
  const keys = pointer.split("/").slice(1);
  return keys.map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
}

function valueAt(root: Json, path: string[]): Json | undefined {
  return path.reduce<Json | undefined>((value, key) => {
    if (Array.isArray(value)) return value[Number(key)];
    return isJsonObject(value) && Object.hasOwn(value, key) ? value[key] : undefined;
  }, root);
}
