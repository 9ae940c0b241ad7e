import { isJsonObject } from "../../model/json.js";
import { pascalCase } from "../../model/names.js";
import type { Hook, Operation } from "../../model/operation.js";
import type { Diagnostics } from "../../read/schema-error.js";
import { typeName } from "../../read/type-names.js";
import type { Document, Documents, Located } from "../documents.js";
import { ApiReader, at, fieldsOf } from "./api-reader.js";
import { type BodyNode, type ResponseNode, readBody, readResponses } from "./bodies.js";
import { listParameters, type ParameterNode, readParameters } from "./parameters.js";
import { readSecurity } from "./security.js";
import { readServers, warnOfServers } from "./servers.js";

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
const PASSED_OVER = "is passed over; only its components are generated";
const PATH_KEYS = ["summary", "description", "servers", "parameters", "additionalOperations"];

/**
 * The document's operations, and for `diff` its hooks. Faults that belong to none of them go to
 * `diagnostics`.
 */
export function normalizeOperations(
  document: Document,
  documents: Documents,
  diagnostics: Diagnostics,
  forDiff = false,
): OperationNode[] {
  const api = new ApiReader(document, documents);
  const version = at(api.top, api.isSwagger ? "swagger" : "openapi");
  if (!/^(2|3)(\.[012](\.|$)|$)/.test(String(version.value))) {
    api.diagnostics.warn(
      version,
      "only Swagger 2.0 and OpenAPI 3.0 to 3.2 are known, so parts may be passed over",
    );
  }
  const operations: OperationNode[] = [];
  const hooks: OperationNode[] = [];
  const firstMentions = new Map<unknown, Located>();
  const addHooks = (place: Located, label: string, hook: Hook): void => {
    const item = api.object(place);
    for (const [method, operation] of operationsIn(api, item)) {
      const own = new ApiReader(document, documents);
      hooks.push(readOperation(own, method, label, item, own.object(operation), hook));
    }
  };
  for (const [path, place] of api.entries(at(api.top, "paths"))) {
    if (path.startsWith("x-")) continue;
    if (!path.startsWith("/")) api.diagnostics.error(place, 'a path must start with "/"');
    const item = api.object(place);
    for (const [method, operation] of operationsIn(api, item)) {
      const own = new ApiReader(document, documents);
      const place = own.object(operation);
      const owner = readOperation(own, method, path, item, place);
      operations.push(owner);
      if (!forDiff) for (const each of [item, place]) warnOfServers(own, each, firstMentions);
      for (const [name, callback] of own.entries(at(place, "callbacks"))) {
        if (!forDiff) own.diagnostics.warn(callback, `a callback ${PASSED_OVER}`);
        for (const [url, target] of forDiff ? own.entries(own.object(callback)) : []) {
          if (url.startsWith("x-")) continue;
          addHooks(target, `callback ${name} of ${method} ${path}`, { url, owner });
        }
      }
    }
  }
  // An extension may hold anything.
  const extension = isJsonObject(fieldsOf(api.top)["x-webhooks"]) ? ["x-webhooks"] : [];
  const webhooks = ["webhooks", ...extension].flatMap((key) => api.entries(at(api.top, key)));
  for (const [name, webhook] of webhooks) {
    if (forDiff) addHooks(webhook, `webhook ${name}`, {});
    else api.diagnostics.warn(webhook, `a webhook ${PASSED_OVER}`);
  }
  diagnostics.add(api.diagnostics);
  numberNamesakes(operations);
  return [...operations, ...hooks];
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
  hook?: Hook,
): OperationNode {
  const operationId = api.text(at(place, "operationId"));
  const wording = ["summary", "description"].flatMap(
    (key) => api.text(at(place, key))?.trim() || [],
  );
  const listed = listParameters(api, [item, place]);
  return {
    name: typeName(pascalCase(operationId ?? "") || `${method.toLowerCase()} ${path}`),
    operationId,
    method,
    path,
    hook,
    servers: readServers(api, [place, item]),
    file: place.file,
    pointer: place.pointer,
    tags: api.texts(at(place, "tags")),
    description: [...new Set(wording)].join("\n\n") || undefined,
    deprecated: fieldsOf(place).deprecated === true,
    ...readSecurity(api, hook || "security" in fieldsOf(place) ? place : api.top),
    parameters: readParameters(api, listed, hook ? "" : path, place),
    body: readBody(api, place, listed),
    responses: readResponses(api, place),
    diagnostics: api.diagnostics,
  };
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
