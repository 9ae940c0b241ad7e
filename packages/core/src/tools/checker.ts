import {
  dereference,
  type OutputUnit,
  type Schema,
  type SchemaDraft,
  validate,
} from "@cfworker/json-schema";

export type Subschema = Schema | boolean;

/** Checks values against a tool's parameters, or against any part of them. */
export interface Checker {
  root: Schema;
  /** The library's errors, up to the first bad property or item. None means valid. */
  errors(value: unknown, schema: Subschema): OutputUnit[];
  /** The schema that this one's `$ref` points to. */
  target(schema: Schema): Subschema | undefined;
}

export function createChecker(parameters: object): Checker {
  // A copy, because the library writes into the schemas that it is given.
  const root: Schema = JSON.parse(JSON.stringify(parameters));
  const lookup = dereference(root);
  for (const schema of Object.values(lookup)) {
    if (typeof schema === "object" && typeof schema.pattern === "string") {
      schema.pattern = withoutNeedlessEscapes(schema.pattern);
    }
  }
  const draft = draftOf(root);
  return {
    root,
    errors: (value, schema) => validate(value, schema, draft, lookup, true).errors,
    target: ({ __absolute_ref__: uri }) => (uri === undefined ? undefined : lookup[uri]),
  };
}

function draftOf({ $schema = "" }: Schema): SchemaDraft {
  if ($schema.includes("draft-04")) return "4";
  return $schema.includes("draft-0") ? "7" : "2020-12";
}

/** Patterns run with the `u` flag, which refuses the `\-` and `\_` that people write every day. */
function withoutNeedlessEscapes(pattern: string): string {
  return pattern.replace(/\\(.)/g, (sequence, character: string) => {
    if (character === "-") return "\\x2d";
    return " !\"#%&',:;<=>@_`~".includes(character) ? character : sequence;
  });
}
