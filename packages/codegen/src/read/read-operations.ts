import type { Field, NamedType, Shape } from "../model/model.js";
import type { Content, Operation, OperationPart, Parameter } from "../model/operation.js";
import { keyIn, refTo, resolve } from "../model/query.js";
import type { ContentNode } from "../normalize/api/contents.js";
import type { ParameterNode } from "../normalize/api/parameters.js";
import { isNamed, type SchemaNode } from "../normalize/schema-node.js";
import { expand, isEquivalent } from "./conjunction.js";
import { type Direction, differsByDirection } from "./directions.js";
import type { PlannedOperation } from "./operation-parts.js";
import { readNamedType, readShape } from "./read-shape.js";
import type { TypeTable } from "./type-table.js";

/** The API writes a hook's body, so that has the keys of a reply. */
function directionOf({ hook }: PlannedOperation, part: OperationPart): Direction | undefined {
  if (part === "params") return undefined;
  return (part === "body") === (hook === undefined) ? "request" : "response";
}

/**
 * Queues the operations' types, so that they get their names before any inline type does. Returns
 * a function that gives the operations once the table has been read.
 */
export function queueOperations(table: TypeTable, planned: PlannedOperation[]): () => Operation[] {
  const partTypes = new Map<SchemaNode, NamedType>();
  for (const operation of planned) {
    for (const [part, node] of operation.parts) {
      partTypes.set(node, table.named(namesake(table, node) ?? node, directionOf(operation, part)));
    }
  }
  const operations = planned.map((each) => [each, readBodies(table, each, partTypes)] as const);
  return () =>
    operations.map(([{ parameters }, read]) => ({
      ...read,
      parameters: parametersOf(parameters, read.types.params),
    }));
}

function readBodies(
  table: TypeTable,
  operation: PlannedOperation,
  partTypes: Map<SchemaNode, NamedType>,
): Omit<Operation, "parameters"> {
  const { parts, schemas, diagnostics: _, body, responses, ...rest } = operation;
  const { name, file, pointer, description, deprecated } = operation;
  const family = table.familyOf(operation);
  // These shapes are inside no type, so a stand-in gives them a family and a place.
  const owner: NamedType = {
    name,
    family,
    file,
    pointer,
    description,
    deprecated,
    examples: [],
    definition: { kind: "any" },
  };
  const read = (contents: ContentNode[], part: OperationPart): Content[] =>
    contents.map((content) => {
      const { schema, identity: _, ...format } = content;
      const node = schemas.get(content) ?? schema;
      const type =
        partTypes.get(node) ??
        readNamedType(table.scopeOf(owner, directionOf(operation, part)), expand(node));
      return { ...format, shape: refTo(type) };
    });
  return {
    ...rest,
    body: body && { ...body, contents: read(body.contents, "body") },
    responses: responses.map((response) => ({
      ...response,
      contents: read(response.contents, "response"),
      headers: response.headers.map(({ schema, ...header }) => ({
        ...header,
        shape: readShape(table.scopeOf(owner, undefined), expand(schema)),
      })),
    })),
    types: Object.fromEntries([...parts].map(([part, node]) => [part, partTypes.get(node)])),
  };
}

/** The component that a part only refers to, if it already has the part's name. */
function namesake(table: TypeTable, part: SchemaNode): SchemaNode | undefined {
  const target = part.allOf[0]?.ref?.target;
  const isSame = target && isEquivalent(target, expand(part));
  return isSame &&
    isNamed(target) &&
    !differsByDirection(target) &&
    table.names.ofNamed(target) === part.placeName
    ? target
    : undefined;
}

function parametersOf(parameters: ParameterNode[], params: NamedType | undefined): Parameter[] {
  if (!params) return [];
  const fieldsIn = (shape: Shape): Field[] => {
    const object = resolve(shape);
    return object.kind === "object" ? object.fields : [];
  };
  const fields = new Map(
    fieldsIn(refTo(params)).flatMap((group) =>
      fieldsIn(group.shape).map(
        (field) => [`${group.name} ${keyIn(params.family.sourceCase, field)}`, field] as const,
      ),
    ),
  );
  return parameters.map(({ schema: _, ...parameter }) => {
    const { name, snakeName, shape } = fields.get(`${parameter.in} ${parameter.name}`) as Field;
    return { ...parameter, key: { name, snakeName }, shape };
  });
}
