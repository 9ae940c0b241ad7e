import type { Definition, Family, NamedType, RefShape } from "../model/model.js";
import { Documents, EXTERNAL_PREFIX } from "./documents.js";
import type { SchemaNode } from "./schema-node.js";
import type { SchemaSources } from "./sources.js";

export interface Entry {
  type: NamedType;
  node: SchemaNode;
  read(): Definition;
}

/**
 * The named types found so far. A reference only registers its target, which is read later,
 * so types may refer to each other in any order and in circles.
 */
export class Registry {
  readonly documents: Documents;
  readonly entries = new Map<string, Entry>();
  readonly families = new Map<string, Family>();
  /** Each choice, with its place. They are settled once every definition is known. */
  readonly choices = new Map<Definition, SchemaNode>();
  /** Each `x-opaque` value, with its place. What it holds is likewise known only at the end. */
  readonly opaques = new Map<Definition, SchemaNode>();
  /** Each node that has a default or examples, with the shape that those must fit. */
  readonly samples = new Map<SchemaNode, Definition>();

  constructor(private readonly sources: SchemaSources) {
    this.documents = new Documents(sources);
  }

  /** `part` tells a nullable object, say, from the object inside it: both have one pointer. */
  refer(node: SchemaNode, read: () => Definition, part = ""): RefShape {
    const key = `${node.address}#${part}`;
    const entry = this.entries.get(key) ?? { type: this.declare(node, part), node, read };
    this.entries.set(key, entry);
    return { kind: "ref", target: entry.type };
  }

  private declare(node: SchemaNode, part: string): NamedType {
    const type: NamedType = {
      name: "",
      family: this.familyOf(node),
      file: node.file,
      pointer: node.pointer,
      description: node.text("description"),
      deprecated: node.flag("deprecated"),
      examples: part === "" ? node.list("examples") : [],
      definition: { kind: "any" },
    };
    type.family.types.push(type);
    return type;
  }

  private familyOf(node: SchemaNode): Family {
    const external = node.file.startsWith(EXTERNAL_PREFIX);
    const folders = node.file.replace(EXTERNAL_PREFIX, "").split("/").slice(0, -1);
    const name = folders[0] ?? this.sources.rootFamily ?? "schemas";
    if (folders.length > 1) node.fail("a schema's path must be <family>/<Type>.schema.json");
    if (!/^[A-Za-z][\w-]*$/.test(name)) {
      node.fail(`the folder "${name}" names a family: use letters, digits, "_" and "-"`);
    }
    const key = external ? EXTERNAL_PREFIX + name : name;
    const family = this.families.get(key) ?? { name, external, types: [] };
    this.families.set(key, family);
    return family;
  }
}
