import { describeValue } from "@turnwire/validators/internal";
import { isJsonObject } from "../model/json.js";
import { pascalCase } from "../model/names.js";
import { normalizeOperations } from "../normalize/api/operations.js";
import type { Document, Documents } from "../normalize/documents.js";
import { KNOWN_KEYWORDS } from "../normalize/keywords.js";
import { isNamed, ownKeywords, type SchemaNode } from "../normalize/schema-node.js";
import { UsageError } from "../usage-error.js";
import { type PlannedOperation, planOperation } from "./operation-parts.js";
import type { ReadOptions } from "./options.js";
import { Diagnostics, inside } from "./schema-error.js";
import { fileStem, type SchemaSources } from "./sources.js";
import { ownName, typeName } from "./type-names.js";

/** A schema that is generated even if nothing refers to it. */
export interface EntryPoint {
  node: SchemaNode;
  /** Set where the name does not come from the node alone. */
  name?: string;
}

export interface EntryPoints {
  /** In the order in which they claim their names. */
  all: EntryPoint[];
  /** A single file's own type. */
  root?: SchemaNode | undefined;
  operations: PlannedOperation[];
}

const FAMILY_NAME = /^[A-Za-z][\w-]*$/;

export function findEntryPoints(
  sources: SchemaSources,
  documents: Documents,
  options: ReadOptions,
  diagnostics: Diagnostics,
): EntryPoints {
  const opened = [...sources.files.keys()].sort().flatMap((file) => documents.open(file) ?? []);
  const document = sources.document && opened[0];
  if (document?.isApi) return ofApi(document, documents, options, diagnostics);
  if (document) return { ...ofDocument(document, options, diagnostics), operations: [] };
  if (options.family !== undefined || options.root !== undefined) {
    throw new UsageError(
      "--family and --root are for a single file; a folder's paths give the names",
    );
  }
  for (const { root } of opened) checkPlace(root, sources.rootFamily, diagnostics);
  for (const file of sources.skipped ?? []) {
    const reason =
      "this file is not read; to generate from it, name it <Type>.schema.json or <Type>.schema.yaml";
    diagnostics.warn({ file, pointer: "" }, reason);
  }
  const nodes = [...opened.map(({ root }) => root), ...opened.flatMap((d) => d.definitions)];
  return { all: nodes.filter(isNamed).map((node) => ({ node })), operations: [] };
}

/** The family of a single file: `--family`, or else the file's name. */
export function documentFamily(file: string, { family }: ReadOptions): string {
  if (family !== undefined && !FAMILY_NAME.test(family)) {
    throw new UsageError(
      `--family takes a letter, then letters, digits, "_" and "-", not ${JSON.stringify(family)}`,
    );
  }
  const stem = fileStem(file).replace(/[^\w-]+/g, "-");
  return family ?? (FAMILY_NAME.test(stem) ? stem : `schema-${stem}`);
}

function ofApi(
  document: Document,
  documents: Documents,
  options: ReadOptions,
  diagnostics: Diagnostics,
): EntryPoints {
  const { root, definitions } = document;
  const outside = new Diagnostics();
  const operations = normalizeOperations(document, documents, outside, options.forDiff);
  // With `--only`, what belongs to no operation is not being generated.
  if (!options.only) diagnostics.add(outside);
  if (definitions.length + operations.length + outside.errors.length === 0) {
    diagnostics.error(
      root,
      "this OpenAPI document has no operations, and nothing under components.schemas",
    );
  }
  return {
    all: definitions.filter(isNamed).map((node) => ({ node })),
    operations: operations.map((operation) => planOperation(operation, root)),
  };
}

function ofDocument(
  document: Document,
  options: ReadOptions,
  diagnostics: Diagnostics,
): Omit<EntryPoints, "operations"> {
  const { root } = document;
  const definitions = document.definitions.filter(isNamed).map((node) => ({ node }));
  const isSchema =
    root.ref || root.allOf.length > 0 || ownKeywords(root).some((keyword) => keyword !== "type");
  if (!isSchema && document.definitions.length > 0) {
    diagnostics.add(root.diagnostics);
    return { all: definitions };
  }

  const keys = isJsonObject(document.value) ? Object.keys(document.value) : [];
  // Such as the error that a server sent in place of its document.
  if (keys.length > 0 && !keys.some((key) => KNOWN_KEYWORDS.has(key))) {
    const reason = `this is no JSON Schema or OpenAPI document: it has only keys such as ${describeValue(keys[0])}`;
    diagnostics.error(root, reason);
  }

  const name = options.root === undefined ? ownName(root, false) : typeName(options.root);
  const namesake = document.definitions.find(
    (node) => isNamed(node) && ownName(node, false) === name,
  );
  // pydantic writes a recursive model as a definition, and the top of the file as a `$ref` to it.
  const isAlias = root.allOf.length === 0 && ownKeywords(root).length === 0;
  if (namesake && isAlias && root.ref?.uri === `#${namesake.pointer}`)
    return { all: definitions, root: namesake };
  const givesWay = namesake && options.root === undefined;
  return { all: [{ node: root, name: givesWay ? `${name}Root` : name }, ...definitions], root };
}

function checkPlace(root: SchemaNode, rootFamily = "schemas", diagnostics: Diagnostics): void {
  const [family = rootFamily, ...deeper] = root.file.split("/").slice(0, -1);
  if (deeper.length > 0)
    diagnostics.error(root, "a schema's path must be <family>/<Type>.schema.json");
  if (!FAMILY_NAME.test(family)) {
    diagnostics.error(
      root,
      `the folder "${family}" names a family: use letters, digits, "_" and "-"`,
    );
  }
  const [name, { title = name }] = [ownName(root, true), root.annotations];
  if (pascalCase(title) !== name) {
    const reason = `the file's name makes this type ${name}, but its title is ${JSON.stringify(title)}`;
    diagnostics.warn(inside(root, "title"), reason);
  }
}
