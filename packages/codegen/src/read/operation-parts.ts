import { pascalCase } from "../model/names.js";
import { isStream, isStructured, type OperationPart } from "../model/operation.js";
import type { ContentNode } from "../normalize/api/contents.js";
import type { OperationNode } from "../normalize/api/operations.js";
import type { ParameterNode } from "../normalize/api/parameters.js";
import { anyOf, emptyNode, type SchemaNode } from "../normalize/schema-node.js";

/** An operation, with a named schema for each of its types. */
export interface PlannedOperation extends OperationNode {
  parts: Map<OperationPart, SchemaNode>;
  /** The schema that stands for each body: its part's, if that is made of it alone. */
  schemas: Map<ContentNode, SchemaNode>;
}

/** A content, and the word that tells it from the others of its part. */
type Labelled = [label: string, content: ContentNode];

/** A client often sets these once for all calls, and OpenAPI has other places for them. */
const AMBIENT_HEADER = /^(accept|content-type|authorization)$/i;

export function planOperation(operation: OperationNode, root: SchemaNode): PlannedOperation {
  const planned: PlannedOperation = { ...operation, parts: new Map(), schemas: new Map() };
  const { parameters, body, responses } = operation;
  const labelled = (status: string, contents: ContentNode[]): Labelled[] =>
    contents.map((content) => [status, content]);
  const successes = responses.filter(({ success }) => success);
  const failures = responses.filter(({ status }) => !status.startsWith("2"));
  const single = (contents: ContentNode[]): ContentNode[] => contents.filter((c) => !isStream(c));

  if (parameters.length > 0) addParams(planned, root);
  addPart(
    planned,
    root,
    "body",
    preferred(body?.contents ?? []).map((c) => [c.encoding, c]),
  );
  addPart(
    planned,
    root,
    "response",
    successes.flatMap((r) => labelled(r.status, preferred(single(r.contents)))),
  );
  addPart(
    planned,
    root,
    "error",
    failures.flatMap((r) => labelled(r.status, preferred(r.contents))),
  );
  addPart(
    planned,
    root,
    "event",
    successes.flatMap((r) => labelled(r.status, r.contents.filter(isStream))),
  );

  const others: Labelled[] = [
    ...labelled("Body", body?.contents ?? []),
    ...responses.flatMap(({ status, contents }) => labelled(`Response ${status}`, contents)),
  ];
  const byIdentity = (label: string, { identity }: ContentNode): string => `${label} ${identity}`;
  const known = new Map(
    others
      .map(([label, c]) => [byIdentity(label, c), planned.schemas.get(c)] as const)
      .filter(([, node]) => node),
  );
  for (const [label, content] of others.filter(([, each]) => !planned.schemas.has(each))) {
    content.schema.placeName ??= operation.name + pascalCase(`${label} ${content.encoding}`);
    planned.schemas.set(content, known.get(byIdentity(label, content)) ?? content.schema);
  }
  for (const { name, schema } of responses.flatMap(({ headers }) => headers)) {
    nameAfterPlace(schema, operation.name + pascalCase(`header ${name}`));
  }
  return planned;
}

/** Every schema of the operation. */
export function schemasOf({ parts, schemas, responses }: PlannedOperation): SchemaNode[] {
  const headers = responses.flatMap((response) => response.headers.map(({ schema }) => schema));
  return [...parts.values(), ...schemas.values(), ...headers];
}

function nameAfterPlace(parameter: SchemaNode, name: string): void {
  for (const node of [parameter, ...parameter.allOf]) node.placeName ??= name;
}

/** Text and bytes give a part its type only where the body has no other form. */
function preferred(contents: ContentNode[]): ContentNode[] {
  return contents.some(isStructured) ? contents.filter(isStructured) : contents;
}

function addPart(
  operation: PlannedOperation,
  root: SchemaNode,
  part: OperationPart,
  contents: Labelled[],
): void {
  const distinct = new Map<string, SchemaNode>();
  const count = new Set(contents.map(([, { identity }]) => identity)).size;
  if (count === 0) return;
  for (const [label, { identity, schema }] of contents) {
    if (distinct.has(identity)) continue;
    schema.placeName ??= operation.name + pascalCase(count > 1 ? `${part} ${label}` : part);
    distinct.set(identity, schema);
  }
  const node = namePart(operation, part, anyOf([...distinct.values()], operation, root));
  for (const [, content] of contents) {
    const schema = count > 1 ? distinct.get(content.identity) : node;
    if (schema && !operation.schemas.has(content)) operation.schemas.set(content, schema);
  }
}

function addParams(operation: PlannedOperation, root: SchemaNode): void {
  const params = namePart(operation, "params", emptyNode(operation, root));
  const groups = new Map<string, SchemaNode>();
  const required: string[] = [];
  for (const location of ["path", "query", "header", "cookie"]) {
    const own = operation.parameters.filter((parameter) => parameter.in === location);
    if (own.length === 0) continue;
    const group = emptyNode(operation, params, ["properties", location]);
    const needed = own.filter(isNeeded).map(({ name }) => name);
    fillObject(group, new Map(own.map(({ name, schema }) => [name, schema])), needed);
    for (const { name, schema } of own) {
      nameAfterPlace(schema, operation.name + pascalCase(`params ${location} ${name}`));
    }
    groups.set(location, group);
    // A browser sends its cookies by itself.
    if (needed.length > 0 && location !== "cookie") required.push(location);
  }
  fillObject(params, groups, required);
}

function isNeeded({ required, name, in: location }: ParameterNode): boolean {
  return required && !(location === "header" && AMBIENT_HEADER.test(name));
}

function fillObject(
  node: SchemaNode,
  properties: Map<string, SchemaNode>,
  required: string[],
): void {
  node.assertions = { type: ["object"], ...(required.length > 0 && { required }) };
  node.maps.properties = properties;
}

function namePart(operation: PlannedOperation, part: OperationPart, node: SchemaNode): SchemaNode {
  node.placeName = operation.name + pascalCase(part);
  node.step = ["$defs", node.placeName];
  operation.parts.set(part, node);
  return node;
}
