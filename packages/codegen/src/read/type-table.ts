import type { Definition, Family, Field, Json, NamedType } from "../model/model.js";
import { refTo } from "../model/query.js";
import type { SchemaNode } from "../normalize/schema-node.js";
import { type Conjunction, constraints, expand, isEquivalent } from "./conjunction.js";
import type { KeyNames } from "./key-names.js";
import { MAX_TYPES } from "./limits.js";
import type { ReadOptions } from "./options.js";
import { Diagnostics, inside, type Place, SchemaError, withinStackLimit } from "./schema-error.js";
import { EXTERNAL_PREFIX } from "./sources.js";
import { TypeNames } from "./type-names.js";

/** What stays the same each time the types are built. */
export interface Input {
  options: ReadOptions;
  isFolder: boolean;
  /** The family of a single file, or of a folder's files that lie in no family's folder. */
  rootFamily: string;
  keyNames: KeyNames;
  exactIntegers: Map<number, bigint>;
}

/** What only a finished model shows. The types are built again if there is any. */
export interface Corrections {
  /** The ids of the defaults and examples that fail their own schema. */
  invalidSamples: Set<string>;
  /** The ids of the defaults that could change a check's verdict if they were filled in. */
  unfilledDefaults: Set<string>;
}

/** A default or an example, with the shape that it must fit. */
export interface Sample {
  id: string;
  noun: "default" | "example";
  place: Place;
  value: Json;
  shape: Definition;
  /** Whether it was written for a wider schema, which makes a misfit no fault. */
  inherited: boolean;
}

/** Where a shape is being read. */
export interface Scope {
  table: TypeTable;
  /** The type whose definition holds the shape. */
  owner: NamedType;
  /** The name for a type that merges several schemas here, and so has no one place. */
  nameHint: string;
  /** Whether this is inside an `x-opaque` value. */
  opaque: boolean;
  /** The conjunctions being read in place, to notice one that contains itself. */
  enclosing: Conjunction[];
}

export type ReadDefinition = (scope: Scope, nodes: Conjunction) => Definition;

/**
 * The named types found so far. A reference only queues its target, which is read later, so types
 * may refer to each other in any order and in cycles.
 */
export class TypeTable {
  readonly diagnostics = new Diagnostics();
  readonly families = new Map<string, Family>();
  readonly names: TypeNames;
  readonly samples: Sample[] = [];
  readonly defaults = new Map<Field, Sample>();
  /** Each `x-opaque` value, with its place. */
  readonly opaques = new Map<Definition, Place>();
  private readonly entries = new Map<string, [NamedType, Conjunction, ReadDefinition]>();

  constructor(
    readonly input: Input,
    readonly corrections: Corrections,
    private readonly readDefinition: ReadDefinition,
  ) {
    this.names = new TypeNames(input.isFolder, (node) => this.familyOf(node), this.diagnostics);
  }

  /** The type of a file's own schema or of a definition. */
  named(node: SchemaNode): NamedType {
    const known = this.entries.get(`#${node.id}`)?.[0];
    if (known) return known;
    const type = this.declare(this.names.ofNamed(node), this.familyOf(node), node, node);
    type.examples = this.examples(type.name, node, refTo(type));
    this.entries.set(`#${node.id}`, [type, expand(node), this.readDefinition]);
    return type;
  }

  /** A type for an inline schema. `part` tells a nullable object, say, from the object in it. */
  inline(scope: Scope, nodes: Conjunction, part = "", read = this.readDefinition): NamedType {
    const key = `${constraints(nodes).map(({ id }) => id)}${part}`;
    const known = this.entries.get(key)?.[0];
    if (known) return known;
    const origin = nodes.findLast((node) => !node.choice && isEquivalent(node, nodes));
    const family = origin ? this.familyOf(origin) : scope.owner.family;
    const place = origin ? this.names.ofPlace(origin) : scope.nameHint;
    const name = this.names.ofInline(family, origin?.annotations.title, place);
    const type = this.declare(name, family, origin ?? this.placeIn(family, nodes, scope), origin);
    if (origin && part === "") type.examples = this.examples(name, origin, refTo(type));
    this.entries.set(key, [type, nodes, read]);
    return type;
  }

  /** Reads every queued type, and those that they queue in turn. */
  readAll(): void {
    for (const [owner, nodes, read] of this.entries.values()) {
      const scope = { table: this, owner, nameHint: owner.name, opaque: false, enclosing: [] };
      owner.definition = withinStackLimit(owner, () => read(scope, nodes));
    }
  }

  /** Records a sample for checking, and says whether it is not yet known to be invalid. */
  accept(sample: Sample): boolean {
    this.samples.push(sample);
    return !this.corrections.invalidSamples.has(sample.id);
  }

  examples(owner: string, node: SchemaNode, shape: Definition, inherited = false): Json[] {
    return (node.annotations.examples ?? []).filter((value, index) => {
      const [id, place] = [`${owner} ${node.id} ${index}`, inside(node, "examples", index)];
      return this.accept({ id, noun: "example", place, value, shape, inherited });
    });
  }

  familyOf({ file }: Place): Family {
    const { isFolder, rootFamily, options, exactIntegers } = this.input;
    const external = file.startsWith(EXTERNAL_PREFIX);
    const [folder] = file.replace(EXTERNAL_PREFIX, "").split("/").slice(0, -1);
    const name = (isFolder || external ? folder : undefined) ?? rootFamily;
    const key = external ? EXTERNAL_PREFIX + name : name;
    const sourceCase = (external ? undefined : options.sourceCase) ?? "camel";
    const family = this.families.get(key) ?? {
      name,
      external,
      sourceCase,
      exactIntegers,
      types: [],
    };
    this.families.set(key, family);
    return family;
  }

  private placeIn(family: Family, nodes: Conjunction, scope: Scope): Place {
    const own = nodes.find((node) => node.pointer !== "" && this.familyOf(node) === family);
    return own ?? { file: scope.owner.file, pointer: `${scope.owner.pointer}/allOf` };
  }

  private declare(
    name: string,
    family: Family,
    place: Place,
    node: SchemaNode | undefined,
  ): NamedType {
    if (this.entries.size >= MAX_TYPES) {
      throw new SchemaError(place, `the schemas give more than ${MAX_TYPES} types, the limit`);
    }
    const { description, deprecated = false } = node?.annotations ?? {};
    const { file, pointer } = place;
    const definition: Definition = { kind: "any" };
    const type = { name, family, file, pointer, description, deprecated, examples: [], definition };
    family.types.push(type);
    return type;
  }
}
