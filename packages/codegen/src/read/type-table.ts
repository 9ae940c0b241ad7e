import type { Definition, Family, Field, Json, NamedType } from "../model/model.js";
import { refTo } from "../model/query.js";
import type { SchemaNode } from "../normalize/schema-node.js";
import { type Conjunction, constraints, expand, isEquivalent } from "./conjunction.js";
import { type Direction, differsByDirection } from "./directions.js";
import type { KeyNames } from "./key-names.js";
import { MAX_TYPES } from "./limits.js";
import { dialectOf, type ReadOptions } from "./options.js";
import { Diagnostics, inside, type Place, SchemaError, withinStackLimit } from "./schema-error.js";
import { EXTERNAL_PREFIX } from "./sources.js";
import { TypeNames } from "./type-names.js";

/** What the types are built from. */
export interface Input {
  options: ReadOptions;
  isFolder: boolean;
  /** Whether the source is an OpenAPI document. */
  isApi: boolean;
  /** The family of a single file, or of a folder's files that lie in no family's folder. */
  rootFamily: string;
  keyNames: KeyNames;
  exactIntegers: Map<number, bigint>;
  /** The declarations of the keys that `readOnly` and `writeOnly` leave in both directions. */
  twoWayKeys: Set<SchemaNode>;
}

/** A default or an example, with the shape that it must fit. */
export interface Sample {
  noun: "default" | "example";
  place: Place;
  value: Json;
  shape: Definition;
  /** Whether it was written for a wider schema, which makes a misfit no fault. */
  inherited: boolean;
  /** Takes it out of the model. */
  discard(): void;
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
  /** Set inside an operation's body, where it decides which keys there are. */
  direction: Direction | undefined;
}

/** The user's flags do not change the types that are imported from Turnwire. */
export function optionsIn({ table, owner }: Scope): ReadOptions {
  return owner.family.external ? {} : table.input.options;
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
  private readonly entries = new Map<
    string,
    [NamedType, Conjunction, ReadDefinition, Direction | undefined]
  >();

  constructor(
    readonly input: Input,
    private readonly readDefinition: ReadDefinition,
  ) {
    this.names = new TypeNames(input.isFolder, (node) => this.familyOf(node), this.diagnostics);
  }

  /** The type of a file's own schema or of a definition. */
  named(node: SchemaNode, wanted?: Direction): NamedType {
    const direction = wanted && differsByDirection(node) ? wanted : undefined;
    const key = `#${node.id} ${direction}`;
    const known = this.entries.get(key)?.[0];
    if (known) return known;
    const [family, own] = [this.familyOf(node), this.names.ofNamed(node)];
    const name =
      direction && !isInOperation(node) ? this.names.ofCopy(family, own, direction) : own;
    const type = this.declare(name, family, node, node);
    if (!direction) type.examples = this.examples(node, refTo(type));
    this.entries.set(key, [type, expand(node), this.readDefinition, direction]);
    return type;
  }

  /** A type for an inline schema. `part` tells a nullable object, say, from the object in it. */
  inline(scope: Scope, nodes: Conjunction, part = "", read = this.readDefinition): NamedType {
    const direction =
      scope.direction && nodes.some(differsByDirection) ? scope.direction : undefined;
    const key = `${constraints(nodes).map(({ id }) => id)}${part} ${direction}`;
    const known = this.entries.get(key)?.[0];
    if (known) return known;
    const origin = nodes.findLast((node) => !node.choice && isEquivalent(node, nodes));
    const family = origin ? this.familyOf(origin) : scope.owner.family;
    const place = origin ? this.names.ofPlace(origin) : scope.nameHint;
    const name =
      direction && origin && !isInOperation(origin)
        ? this.names.ofCopy(family, place, direction)
        : this.names.ofInline(family, origin?.annotations.title, place);
    const type = this.declare(name, family, origin ?? this.placeIn(family, nodes, scope), origin);
    if (origin && part === "" && !direction) type.examples = this.examples(origin, refTo(type));
    this.entries.set(key, [type, nodes, read, direction]);
    return type;
  }

  /** Reads every queued type, and those that they queue in turn. */
  readAll(): void {
    for (const [owner, nodes, read, direction] of this.entries.values()) {
      owner.definition = withinStackLimit(owner, () => read(this.scopeOf(owner, direction), nodes));
    }
  }

  scopeOf(owner: NamedType, direction: Direction | undefined): Scope {
    return { table: this, owner, nameHint: owner.name, opaque: false, enclosing: [], direction };
  }

  /** The node's examples. One that is later found invalid is taken out of the list. */
  examples(node: SchemaNode, shape: Definition, inherited = false): Json[] {
    const values = [...(node.annotations.examples ?? [])];
    for (const [index, value] of values.entries()) {
      const place = inside(node, "examples", index);
      const discard = (): void => void values.splice(values.indexOf(value), 1);
      this.samples.push({ noun: "example", place, value, shape, inherited, discard });
    }
    return values;
  }

  familyOf({ file }: Place): Family {
    const { isFolder, isApi, rootFamily, options, exactIntegers } = this.input;
    const external = file.startsWith(EXTERNAL_PREFIX);
    const [folder] = file.replace(EXTERNAL_PREFIX, "").split("/").slice(0, -1);
    const name = (isFolder || external ? folder : undefined) ?? rootFamily;
    const key = external ? EXTERNAL_PREFIX + name : name;
    const sourceCase = (external ? undefined : options.sourceCase) ?? "camel";
    const family = this.families.get(key) ?? {
      name,
      external,
      builtIn: external || options.builtIn === true,
      sourceCase,
      wireCase: sourceCase === "snake" || (isApi && !external) ? sourceCase : undefined,
      dialect: external ? undefined : dialectOf(options),
      exactIntegers,
      types: [],
      operations: [],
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

function isInOperation({ placeName, parent }: SchemaNode): boolean {
  return placeName !== undefined || (parent !== undefined && isInOperation(parent));
}
