import { posix } from "node:path";
import { isJsonObject } from "../model/canonical.js";
import type { Json } from "../model/model.js";
import { parseJson } from "./parse-json.js";
import { SchemaNode } from "./schema-node.js";
import type { SchemaSources } from "./sources.js";

export const EXTERNAL_PREFIX = "turnwire/schemas/";

/** The parsed schema files, and the way from a `$ref` to what it names. */
export class Documents {
  private readonly roots = new Map<string, SchemaNode>();
  private readonly filesById = new Map<string, string>();

  constructor(private readonly sources: SchemaSources) {}

  root(file: string): SchemaNode | undefined {
    const known = this.roots.get(file);
    if (known) return known;
    const text = file.startsWith(EXTERNAL_PREFIX)
      ? this.sources.external(file)
      : this.sources.files.get(file);
    if (text === undefined) return undefined;
    const root = new SchemaNode(file, [], parseJson(file, text));
    this.roots.set(file, root);
    const id = root.text("$id")?.replace(/#$/, "");
    if (id && URL.canParse(id)) {
      const owner = this.filesById.get(id);
      if (owner) root.fail(`${owner} has the same $id`, "$id");
      this.filesById.set(id, file);
    }
    return root;
  }

  /** What the node's `$ref` names. An `allOf` of one, as older drafts needed, counts as a `$ref`. */
  target(node: SchemaNode): SchemaNode | undefined {
    const ref = node.text("$ref");
    if (ref === undefined) {
      const parts = node.has("properties") || node.has("required") ? [] : node.childList("allOf");
      return parts.length === 1 ? parts[0] : undefined;
    }
    const dangling = (cause: string): never =>
      node.fail(`the $ref ${JSON.stringify(ref)} leads nowhere: ${cause}`, "$ref");

    const [address = "", fragment = ""] = ref.split("#");
    const file = this.filesById.get(address) ?? locate(node.file, address);
    const root = this.root(file) ?? dangling(whyMissing(address, file));
    const path = parsePointer(fragment) ?? dangling("what follows # must be a JSON pointer");
    const value = path.reduce<Json | undefined>(step, root.keywords);
    if (value === undefined) dangling(`${file} has nothing at ${fragment}`);
    return new SchemaNode(file, path, value);
  }

  /** The node, then each node that its references lead through. */
  chain(node: SchemaNode): SchemaNode[] {
    const chain = [node];
    for (let next = this.target(node); next; next = this.target(next)) {
      const { address } = next;
      if (chain.some((seen) => seen.address === address)) {
        node.fail("these references go round in a circle and never reach a shape", "$ref");
      }
      chain.push(next);
    }
    return chain;
  }

  end(node: SchemaNode): SchemaNode {
    return this.chain(node).at(-1) ?? node;
  }
}

function locate(from: string, address: string): string {
  if (address === "") return from;
  return address.startsWith(EXTERNAL_PREFIX) ? address : posix.join(posix.dirname(from), address);
}

function whyMissing(address: string, file: string): string {
  if (URL.canParse(address)) return "no file here has that $id, and schemas are never fetched";
  if (!file.endsWith(".schema.json")) return "only files named <Type>.schema.json are read";
  if (file.startsWith(EXTERNAL_PREFIX)) return "no installed turnwire package has that schema";
  return `there is no file ${file}`;
}

function parsePointer(fragment: string): string[] | undefined {
  try {
    const [head, ...keys] = decodeURIComponent(fragment).split("/");
    if (head !== "") return undefined;
    return keys.map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
  } catch {
    return undefined;
  }
}

function step(value: Json | undefined, key: string): Json | undefined {
  if (Array.isArray(value)) return value[Number(key)];
  return isJsonObject(value) && Object.hasOwn(value, key) ? value[key] : undefined;
}
