import type { JSONSchema } from "json-schema-to-typescript";
import { renameKeys } from "../../model/canonical.js";
import { memoize } from "../../model/graph.js";
import type {
  Definition,
  Field,
  MapShape,
  NamedType,
  NumberShape,
  ObjectShape,
  Shape,
  StringShape,
  TupleShape,
  UnionMember,
  UnionShape,
} from "../../model/model.js";
import { fieldAt, keyIn, resolve } from "../../model/query.js";
import { derivedName, type Module } from "./module.js";
import { maskKey, printType } from "./print-type.js";
import { commentText, lines } from "./syntax.js";
import type { Variant } from "./variants.js";

const schemasByText = memoize((_module: Module) => new Map<string, JSONSchema>());

/**
 * Derives the schemas that json-schema-to-typescript prints. They state only what a type can, and
 * use `tsType` for references and for the shapes that the library has no form for.
 */
export class TypeSchemas {
  constructor(
    private readonly module: Module,
    private readonly variant: Variant,
  ) {}

  async of(shape: Definition): Promise<JSONSchema> {
    switch (shape.kind) {
      case "ref":
        return this.reference(shape.target);
      case "object":
        return this.object(shape);
      case "union":
        return { anyOf: shape.members.map((member) => this.member(shape, member)) };
      case "either":
        return { anyOf: await this.all(shape.options) };
      case "array":
        return { type: "array", items: await this.of(shape.items) };
      case "tuple":
        return this.tuple(shape);
      case "map":
        return this.map(shape);
      case "enum":
        return { enum: shape.values };
      case "string":
      case "number":
      case "integer":
        return scalar(shape);
      case "boolean":
      case "null":
        return { type: shape.kind };
      case "any":
        return { tsType: "unknown" };
      case "never":
        return { tsType: "never" };
    }
  }

  private all(shapes: Shape[]): Promise<JSONSchema[]> {
    return Promise.all(shapes.map(async (shape) => this.shared(await this.of(shape))));
  }

  /** The library visits each object once, and a type's variants repeat most of its fields. */
  private shared(schema: JSONSchema): JSONSchema {
    const [known, text] = [schemasByText(this.module), JSON.stringify(schema)];
    if (!known.has(text)) known.set(text, schema);
    return known.get(text) ?? schema;
  }

  private reference(type: NamedType): JSONSchema {
    const name = derivedName(type, this.variant.suffix);
    const isSibling = type.family === this.module.home;
    return { tsType: isSibling ? name : `${this.module.family(type.family)}.${name}` };
  }

  private async object({ fields, patterns, rest }: ObjectShape): Promise<JSONSchema> {
    const key = (field: Field): string => maskKey(keyIn(this.variant.spelling, field));
    const properties = fields.map(async (field) => [key(field), await this.field(field)]);
    const undeclared = await this.all(patterns.map(({ shape }) => shape).concat(rest ?? []));
    return {
      type: "object",
      properties: Object.fromEntries(await Promise.all(properties)),
      required: fields.filter((field) => this.isPresent(field)).map(key),
      additionalProperties: undeclared.length > 0 && { anyOf: undeclared },
    };
  }

  private async field(field: Field): Promise<JSONSchema> {
    const { shape, default: fallback = field.documentedDefault } = field;
    const isShown = fallback !== undefined && field.presence !== "required";
    const comment = lines(
      field.description,
      isShown && `@default ${JSON.stringify(renameKeys(shape, fallback, this.variant.spelling))}`,
      field.deprecated && "@deprecated",
    );
    const description = comment ? commentText(comment) : undefined;
    return this.shared({ description, ...(await this.of(shape)) });
  }

  /** A member may leave out its tag or widen it when it stands alone, but not in the union. */
  private member({ tag, tagRequired }: UnionShape, member: UnionMember): JSONSchema {
    const shape = resolve(member.type.definition);
    const field = shape.kind === "object" ? fieldAt(shape, tag.name) : undefined;
    const hasTag = shape.kind === "union" ? shape.tagRequired : field && this.isPresent(field);
    const reference = this.reference(member.type);
    if ((hasTag || !tagRequired) && !member.openTag) return reference;
    const key = maskKey(keyIn(this.variant.spelling, tag));
    const properties = { [key]: { enum: member.tags } };
    return { allOf: [reference, { type: "object", properties, required: [key] }] };
  }

  /** One tuple for each length that it may have. The longest has the further items. */
  private async tuple({ prefixItems, items, minItems = 0 }: TupleShape): Promise<JSONSchema> {
    const first = await this.all(prefixItems);
    const tuples: JSONSchema[] = [];
    for (let length = Math.min(minItems, first.length); length <= first.length; length++) {
      const isOpen = length === first.length && items.kind !== "never";
      const additionalItems = isOpen && (await this.of(items));
      const tuple = { items: first.slice(0, length), minItems: length, additionalItems };
      tuples.push(length === 0 ? { tsType: "[]" } : { type: "array", ...tuple });
    }
    return { anyOf: tuples };
  }

  private async map({ keys, values }: MapShape): Promise<JSONSchema> {
    const additionalProperties = await this.of(values);
    if (!keys) return { type: "object", additionalProperties };
    const [key, value] = [
      await printType(await this.of(keys)),
      await printType(additionalProperties),
    ];
    return { tsType: `{ [key in ${key}]?: ${value} }` };
  }

  private isPresent({ presence }: Field): boolean {
    return presence === "required" || (presence === "defaulted" && this.variant.filled);
  }
}

function scalar(shape: StringShape | NumberShape): JSONSchema {
  if (shape.kind !== "string" && shape.bigint) return { tsType: "bigint" };
  if (!shape.knownValues) return { type: shape.kind };
  // The intersection keeps the editor from reducing the known values to their type.
  const open = shape.kind === "string" ? "(string & {})" : "(number & {})";
  return { anyOf: [{ enum: shape.knownValues }, { tsType: open }] };
}
