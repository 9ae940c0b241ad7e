import type { SchemaObject } from "ajv";
import { compile, type JSONSchema } from "json-schema-to-typescript";
import { canonical } from "../../model/canonical.js";
import { jsonSchemaOf, type Rendering } from "../../model/json-schema.js";
import type { Field, NamedType, Spelling, UnionShape } from "../../model/model.js";
import { keyIn, reachableTypes, resolve } from "../../model/query.js";
import type { EmittedFile, Emitter } from "../emitter.js";
import { indexFile, Module } from "./module.js";
import { commentText, docComment, keyOf, literal } from "./syntax.js";

interface Form {
  suffix: string;
  spelling: Spelling;
  /** Whether the keys that have defaults are always present. */
  filled: boolean;
  /** Whether this field makes the form differ from the canonical one. */
  differsIn(field: Field): boolean;
  describe(type: NamedType): string | undefined;
}

const FORMS: Form[] = [
  {
    suffix: "",
    spelling: "camel",
    filled: true,
    differsIn: () => true,
    describe: (type) => type.description,
  },
  {
    suffix: "Input",
    spelling: "camel",
    filled: false,
    differsIn: (field) => field.presence === "defaulted",
    describe: (type) => `{@link ${type.name}}, in which keys with a default may be left out.`,
  },
  {
    suffix: "Snake",
    spelling: "snake",
    filled: true,
    differsIn: (field) => field.name !== field.snakeName,
    describe: (type) => `{@link ${type.name}} with snake_case keys.`,
  },
];

export const emitTypes: Emitter = async ({ families }) => [
  ...families.map((family) => indexFile(family, () => "type *")),
  ...(await Promise.all(families.flatMap((family) => family.types).map(typeFile))),
];

async function typeFile(type: NamedType): Promise<EmittedFile> {
  const module = new Module(type, "types");
  const declarations: string[] = [];
  for (const form of FORMS) {
    const comment = docComment(notes(form.describe(type), type.deprecated && "@deprecated"));
    declarations.push(comment + (await declaration(module, form)));
  }
  return module.file(declarations.join("\n\n"));
}

async function declaration(module: Module, form: Form): Promise<string> {
  const { type } = module;
  const name = type.name + form.suffix;
  const differs = [type, ...reachableTypes(type.definition)].some(
    ({ definition }) => definition.kind === "object" && definition.fields.some(form.differsIn),
  );
  if (form.suffix && !differs) return `export type ${name} = ${type.name};`;

  return compileType(name, jsonSchemaOf(type.definition, renderingOf(module, form)));
}

/**
 * The library respells some names, such as `Use3ds`, and misreads keys such as `hasOwnProperty`.
 * So it sees only stand-ins for both.
 */
async function compileType(name: string, schema: SchemaObject): Promise<string> {
  const keys = Object.keys(schema.properties ?? {});
  const standIn = (key: string): string => `key${keys.indexOf(key)}`;
  const masked = schema.properties && {
    properties: Object.fromEntries(keys.map((key) => [standIn(key), schema.properties[key]])),
    required: schema.required?.map(standIn),
  };
  const code = await compile({ ...schema, ...masked } as JSONSchema, "StandIn", {
    format: false,
    bannerComment: "",
    additionalProperties: false,
    ignoreMinAndMaxItems: true,
  });
  return code
    .slice(code.search(/^export /m))
    .replace("StandIn", name)
    .replace(/^key(\d+)/gm, (_, index) => keyOf(keys[index] ?? ""))
    .replace(/^\/\*\*\n \* (.*)\n \*\/$/gm, "/** $1 */");
}

function renderingOf(module: Module, form: Form): Rendering {
  const nameOf = (type: NamedType): string =>
    type.family === module.type.family
      ? module.sibling(type.name + form.suffix, type)
      : `${module.family(type.family)}.${type.name}${form.suffix}`;

  return {
    spelling: form.spelling,
    filled: form.filled,
    ref: (type) => ({ tsType: nameOf(type) }),
    union: (union) => ({ oneOf: memberTypes(union, form, nameOf) }),
    refine: ({ kind }, schema) => (kind === "any" ? { tsType: "unknown" } : schema),
    field(field, schema) {
      const fallback =
        field.default !== undefined &&
        `@default ${JSON.stringify(canonical(field.shape, field.default, form.spelling))}`;
      const text = notes(field.description, fallback, field.deprecated && "@deprecated");
      return text ? { ...schema, description: commentText(text) } : schema;
    },
  };
}

/** A member may leave out its tag when it stands alone, but not inside a union. */
function memberTypes(
  { tag, members }: UnionShape,
  form: Form,
  nameOf: (type: NamedType) => string,
): SchemaObject[] {
  return members.map(({ type, tags }) => {
    const member = resolve(type.definition);
    const field = member.kind === "object" && member.fields.find(({ name }) => name === tag.name);
    const presence = field ? field.presence : "required";
    if (presence === "required" || (presence === "defaulted" && form.filled)) {
      return { tsType: nameOf(type) };
    }
    const tagged = `{ ${keyOf(keyIn(form.spelling, tag))}: ${tags.map(literal).join(" | ")} }`;
    return { tsType: `(${nameOf(type)} & ${tagged})` };
  });
}

function notes(...lines: (string | false | undefined)[]): string {
  return lines.filter(Boolean).join("\n");
}
