import { pascalCase } from "../../model/names.js";
import type { Operation } from "../../model/operation.js";
import type { Diagnostics } from "../../read/schema-error.js";
import { typeName } from "../../read/type-names.js";
import type { Document, Documents, Located } from "../documents.js";
import { ApiReader, at, fieldsOf } from "./api-reader.js";
import { type BodyNode, type ResponseNode, readBody, readResponses } from "./bodies.js";
import { listParameters, type ParameterNode, readParameters } from "./parameters.js";

/** An operation of Swagger 2.0 or of OpenAPI 3, in one form. */
export interface OperationNode
  extends Omit<Operation, "parameters" | "body" | "responses" | "types"> {
  parameters: ParameterNode[];
  body: BodyNode | undefined;
  responses: ResponseNode[];
  /** Reported only if the operation is generated. */
  diagnostics: Diagnostics;
}

const METHODS = ["get", "put", "post", "delete", "options", "head", "patch", "trace", "query"];
const PATH_KEYS = ["summary", "description", "servers", "parameters", "additionalOperations"];

/** The document's operations. Faults that belong to none of them go to `diagnostics`. */
export function normalizeOperations(
  document: Document,
  documents: Documents,
  diagnostics: Diagnostics,
): OperationNode[] {
  const api = new ApiReader(document, documents);
  const operations: OperationNode[] = [];
  const firstMentions = new Map<unknown, Located>();
  for (const [path, place] of api.entries(at(api.top, "paths"))) {
    if (path.startsWith("x-")) continue;
    if (!path.startsWith("/")) api.diagnostics.error(place, 'a path must start with "/"');
    const item = api.object(place);
    for (const [method, operation] of operationsIn(api, item)) {
      const own = new ApiReader(document, documents);
      for (const owner of [item, operation]) warnOfServers(own, owner, firstMentions);
      operations.push(readOperation(own, method, path, item, own.object(operation)));
    }
  }
  for (const [, hook] of api.entries(at(api.top, "webhooks"))) {
    api.diagnostics.warn(hook, "a webhook is passed over; only its components are generated");
  }
  diagnostics.add(api.diagnostics);
  numberNamesakes(operations);
  return operations;
}

function operationsIn(api: ApiReader, item: Located): [method: string, Located][] {
  const standard = api.entries(item).flatMap(([key, place]): [string, Located][] => {
    if (METHODS.includes(key)) return [[key.toUpperCase(), place]];
    if (!key.startsWith("x-") && !PATH_KEYS.includes(key)) {
      api.diagnostics.warn(place, `this is none of ${METHODS.join(", ")}, so it is passed over`);
    }
    return [];
  });
  return [...standard, ...api.entries(at(item, "additionalOperations"))];
}

function readOperation(
  api: ApiReader,
  method: string,
  path: string,
  item: Located,
  place: Located,
): OperationNode {
  const operationId = api.text(at(place, "operationId"));
  const wording = ["summary", "description"].flatMap(
    (key) => api.text(at(place, key))?.trim() || [],
  );
  const listed = listParameters(api, [item, place]);
  for (const [, callback] of api.entries(at(place, "callbacks"))) {
    api.diagnostics.warn(callback, "a callback is passed over; only its components are generated");
  }
  return {
    name: typeName(pascalCase(operationId ?? "") || `${method.toLowerCase()} ${path}`),
    operationId,
    method,
    path,
    file: place.file,
    pointer: place.pointer,
    tags: api.texts(at(place, "tags")),
    description: [...new Set(wording)].join("\n\n") || undefined,
    deprecated: fieldsOf(place).deprecated === true,
    security: securityOf(api, place),
    parameters: readParameters(api, listed, path, place),
    body: readBody(api, place, listed),
    responses: readResponses(api, place),
    diagnostics: api.diagnostics,
  };
}

/** Each warning has the place of the server's first mention, and so is reported once. */
function warnOfServers(api: ApiReader, owner: Located, firstMentions: Map<unknown, Located>): void {
  const urlOf = (server: Located): unknown => fieldsOf(server).url;
  const [server] = api.items(at(owner, "servers"));
  if (!server || api.items(at(api.top, "servers")).map(urlOf).includes(urlOf(server))) return;
  const place = firstMentions.get(urlOf(server)) ?? server;
  firstMentions.set(urlOf(server), place);
  api.diagnostics.warn(
    place,
    "this server is passed over; a client sends every call to its baseUrl",
  );
}

function securityOf(api: ApiReader, operation: Located): Operation["security"] {
  const owner = "security" in fieldsOf(operation) ? operation : api.top;
  const scopesOf = ([scheme, { value }]: [string, Located]): [string, string[]] => [
    describeScheme(api, scheme),
    Array.isArray(value) ? value.map(String) : [],
  ];
  return api
    .items(at(owner, "security"))
    .map((way) => Object.fromEntries(api.entries(way).map(scopesOf)));
}

/** Such as `key (header x-key)` or `token (bearer)`: the name, and where a client puts the credential. */
function describeScheme(api: ApiReader, name: string): string {
  const schemes = api.isSwagger
    ? at(api.top, "securityDefinitions")
    : at(at(api.top, "components"), "securitySchemes");
  const { type, scheme, in: location, name: key } = fieldsOf(api.peek(at(schemes, name)));
  if (type === "apiKey")
    return `${name} (${location} ${location === "header" ? `${key}`.toLowerCase() : key})`;
  return type === undefined
    ? name
    : `${name} (${`${type === "http" ? scheme : type}`.toLowerCase()})`;
}

/** Names are compared without their case, since a method's name starts in lower case. */
function numberNamesakes(operations: OperationNode[]): void {
  const taken = new Set(operations.map(({ name }) => name.toLowerCase()));
  const counts = new Map<string, number>();
  for (const operation of operations) {
    const { name, diagnostics } = operation;
    const folded = name.toLowerCase();
    let count = (counts.get(folded) ?? 0) + 1;
    while (count > 1 && taken.has(`${folded}${count}`)) count++;
    counts.set(folded, count);
    if (count === 1) continue;
    operation.name = `${name}${count}`;
    taken.add(`${folded}${count}`);
    diagnostics.warn(
      operation,
      `the name ${name} is taken, so this operation is ${operation.name}`,
    );
  }
}
